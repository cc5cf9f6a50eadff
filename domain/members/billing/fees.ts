import * as z from 'zod';
import { moneySchema } from '#domain/money/schema.ts';

/** What a member has paid, less refunds and what banks have taken back: in the business's currency, and in any other. */
export const feesSchema = z.object({
  feesPaid: z.int(),
  currency: z.string(),
  otherFees: z.array(moneySchema),
});

export type Fees = z.output<typeof feesSchema>;
