import * as z from 'zod';
import { PILLARS } from '../site/pillars.ts';
import { line, requiredLine } from '../text/fields.ts';
import { calendarDate } from '../time/calendar.ts';
import { OUTCOME_CATEGORIES } from './categories.ts';

const LARGEST = 1e12;

/** A number as people type it: 12500, "12,500", "£12.5k", "40%". */
export function amount(label: string): z.ZodType<number, number | string> {
  return z.union([z.number(), z.string()], `${label} is required`).transform((written, context) => {
    const text = String(written)
      .replace(/[£%\s]/g, '')
      .replace('−', '-');
    const [, digits, scale = ''] = /^(-?(?:\d+|\d{1,3}(?:,\d{3})+)?(?:\.\d+)?)([km])?$/i.exec(text) ?? [];
    const value = digits
      ? Number(`${digits.replaceAll(',', '')}${{ k: 'e3', m: 'e6' }[scale.toLowerCase()] ?? ''}`)
      : NaN;
    if (!(Math.abs(value) <= LARGEST))
      context.addIssue(text ? `${label} must be a number, like 12,500 or 7.5` : `${label} is required`);
    return value;
  });
}

export const outcomeFormSchema = z.object({
  name: requiredLine('Outcome'),
  unit: line('Unit', 30),
  category: z.enum(OUTCOME_CATEGORIES),
  tier: z.enum(PILLARS),
  baseline: amount('Baseline'),
  target: amount('Target'),
  deadline: z.iso.date('Please choose a deadline'),
});

export const outcomeSchema = outcomeFormSchema.extend({
  id: z.string(),
  baseline: z.number(),
  target: z.number(),
  startedOn: calendarDate,
  /** The figure with the latest date, or null before any is logged. */
  latest: z.number().nullable(),
});

export type Outcome = z.output<typeof outcomeSchema>;
