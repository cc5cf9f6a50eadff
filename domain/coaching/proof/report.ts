import * as z from 'zod';
import { feesSchema } from '#domain/members/billing/fees.ts';
import { spell } from '#domain/place/spelling.ts';
import { calendarDate } from '#domain/time/calendar.ts';

const rowSchema = z.object({
  section: z.enum(['outcomes', 'brand', 'practice', 'recovery']),
  label: z.string(),
  baseline: z.string(),
  /** Null while there is nothing to set against the baseline. */
  now: z.string().nullable(),
  change: z.string().nullable(),
  direction: z.enum(['better', 'worse', 'level']),
  source: z.enum(['Self-reported', spell`Ticked in the app`, 'Measured by device']),
  isHealth: z.boolean(),
});

export type Row = z.output<typeof rowSchema>;

export const reportSchema = z.object({
  joinedOn: calendarDate,
  today: calendarDate,
  day: z.int(),
  ...feesSchema.shape,
  daysPractised: z.int(),
  longestStreak: z.int(),
  rows: z.array(rowSchema),
  /** What can fairly be said of the fees against the results. */
  verdict: z.string(),
});

export type Report = z.output<typeof reportSchema>;
