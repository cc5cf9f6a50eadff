/** In each currency's smallest unit, where it is not 50. */
const LEAST: Record<string, number> = {
  aed: 200,
  czk: 1500,
  dkk: 250,
  gbp: 30,
  hkd: 400,
  huf: 17_500,
  mxn: 1000,
  myr: 200,
  nok: 300,
  pln: 200,
  ron: 200,
  sek: 300,
  thb: 1000,
};

/** Stripe refuses a payment that is smaller than this. */
export function leastCharge(currency: string): number {
  return LEAST[currency] ?? 50;
}
