import { hashId } from '#platform/hash.ts';
import { emit, find, newId, type Invoice, type Ledger, type Subscription } from './state.ts';

type Charge = Pick<Invoice, 'total' | 'discount' | 'proration'>;

/** What a period that starts at this moment costs. */
export function periodCharge({ price, quantity = 1, discount }: Subscription, at: number): Charge {
  const subtotal = price.unit_amount * quantity;
  const { percent_off = 0, amount_off = 0 } = discount && at < (discount.end ?? Infinity) ? discount : {};
  const off = Math.min(subtotal, amount_off + Math.round((subtotal * percent_off) / 100));
  return { total: subtotal - off, discount: off };
}

export function draft({ id, customer, price }: Subscription, charge: Charge, created: number): Invoice {
  return {
    id: newId('in'),
    customer,
    subscription: id,
    price: price.id,
    currency: price.currency,
    created,
    status: 'open',
    ...charge,
  };
}

export function raise(ledger: Ledger, subscription: Subscription, charge: Charge, created: number): Invoice {
  const invoice = draft(subscription, charge, created);
  ledger.state.invoices.push(invoice);
  return invoice;
}

/** Each address is taken to have a card of its own, unless its customer is given a `fingerprint`. */
export function settle(ledger: Ledger, invoice: Invoice, at: number): void {
  const { email, fingerprint = hashId(email).slice(0, 16) } = find(ledger.state.customers, invoice.customer);
  invoice.status = 'paid';
  if (invoice.total > 0)
    invoice.payment = { payment_intent: newId('pi'), paid_at: at, amount_refunded: 0, fingerprint };
  emit(ledger, 'invoice.paid', invoice);
}

export function owedOn({ state }: Ledger, { id }: Subscription): Invoice[] {
  return state.invoices.filter(({ subscription, status }) => subscription === id && status === 'open');
}
