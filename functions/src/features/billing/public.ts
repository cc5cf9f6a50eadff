export { feesPaid } from './collections.ts';
