export const PARTIES = { client: 'Client', coach: 'Coach', sponsor: 'Sponsor' } as const;
export type Party = keyof typeof PARTIES;

interface Signing {
  /** The sponsoring company's name. */
  company: string | null;
  signatures: { party: Party }[];
}

export function partiesTo({ company }: Pick<Signing, 'company'>): Party[] {
  return company === null ? ['client', 'coach'] : ['client', 'coach', 'sponsor'];
}

export function yetToSign(agreement: Signing): Party[] {
  return partiesTo(agreement).filter((party) => !agreement.signatures.some((one) => one.party === party));
}
