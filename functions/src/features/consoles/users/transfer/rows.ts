import * as z from 'zod';
import { COLUMNS, IMPORTS, type ImportKind } from '#domain/consoles/users/transfer/columns.ts';
import {
  MAX_CELL,
  OUTCOMES,
  type ImportRow,
  type RowResult,
} from '#domain/consoles/users/transfer/plan-import.ts';
import { CONSENTS } from '#domain/sales/leads/consent.ts';
import { ApiError } from '#domain/errors.ts';
import { choiceOf } from '#domain/text/choice.ts';

export const rowSchema = z.object({
  row: z.int(),
  values: z.partialRecord(choiceOf(COLUMNS, 'A column'), z.string().max(MAX_CELL)),
});

export function batchOf<Row extends z.ZodType>(
  kind: ImportKind,
  row: Row,
): z.ZodObject<{ dryRun: z.ZodBoolean; rows: z.ZodArray<Row> }> {
  return z.object({ dryRun: z.boolean(), rows: z.array(row).max(IMPORTS[kind].batch) });
}

export const importReport = z.object({
  results: z.array(
    z.object({
      row: z.int(),
      email: z.string(),
      outcome: z.enum(OUTCOMES),
      note: z.string(),
      consent: z.enum(CONSENTS).optional(),
    }),
  ),
});

export function requireRow<Shape>(schema: z.ZodType<Shape>, values: ImportRow['values']): Shape {
  if (!values.email) throw new ApiError('invalid', 'It has no email address');
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(values.phone ?? ''))
    throw new ApiError(
      'invalid',
      `The spreadsheet has shortened the phone number to ${values.phone}. Format that column as text`,
    );
  const { data, error } = schema.safeParse(values);
  if (error) throw new ApiError('invalid', error.issues.map(({ message }) => message).join('. '));
  return data;
}

/** Turns what is wrong with one row into its result. Anything else, such as an outage, stops the batch. */
export function refusal({ row, values }: ImportRow, error: unknown): RowResult {
  if (!(error instanceof ApiError) || error.code === 'internal' || error.code === 'unavailable') throw error;
  return { row, email: values.email ?? '', outcome: 'refused', note: error.message };
}
