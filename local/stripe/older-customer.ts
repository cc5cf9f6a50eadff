import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { subscribe } from './billing.ts';
import { newId, type Ledger, type Price, type Subscription } from './state.ts';

const PRODUCT = { id: 'prod_older', name: 'Sample coaching retainer' };

/** Somebody who was paying through this Stripe account before the site existed. */
export function addOlderCustomer(ledger: Ledger, email: string, terms: Partial<Price> = {}): Subscription {
  const { products, customers } = ledger.state;
  if (!products.some(({ id }) => id === PRODUCT.id)) products.push(PRODUCT);
  const customer = newId('cus');
  customers.push({ id: customer, email, name: 'Sample Client', card: 'good' });
  const price: Price = {
    id: 'price_older',
    product: PRODUCT.id,
    currency: ledger.state.prices.at(-1)?.currency ?? UNSTATED_CURRENCY,
    unit_amount: 15_000,
    recurring: { interval: 'month' },
    ...terms,
  };
  return subscribe(ledger, { customer, price, trial_end: null }, ledger.now());
}
