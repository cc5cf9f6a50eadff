export { feesPaid } from './collections.ts';
export { linkCustomer, requireLinkable, stripeCustomerId } from './link-customer.ts';
export { ledgerView, readLedger } from './read-ledger.ts';
