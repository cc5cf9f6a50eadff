import * as z from 'zod';

export const moneySchema = z.object({ amount: z.int(), currency: z.string() });

/** An amount as somebody typed it. `readMoney` reads it once its currency is known. */
export const writtenMoney = z.union([z.number(), z.string()], 'must be an amount, like 97');

export const currencySchema = z
  .string()
  .trim()
  .toLowerCase()
  .refine(
    (code) => Intl.supportedValuesOf('currency').includes(code.toUpperCase()),
    'must be a currency’s three letters, like GBP, USD or JPY',
  );
