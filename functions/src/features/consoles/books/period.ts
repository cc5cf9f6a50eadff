import * as z from 'zod';
import { addMonths, monthOf } from '#domain/consoles/overview/counts.ts';
import { ApiError } from '#domain/errors.ts';
import { addDays, calendarDate, daysBetween, localDate } from '#domain/time/calendar.ts';
import { momentAt } from '#domain/time/wall-clock.ts';
import type { Dependencies } from '#platform/dependencies.ts';

const LONGEST_YEARS = 3;

const day = calendarDate.refine((date) => date.startsWith('2'), 'must be a date like 2026-03-05');

/** Both days are included. Left out, it is this month and the eleven before it. */
export const periodSchema = z.object({ from: day.optional(), to: day.optional() });

interface Period {
  from: string;
  to: string;
  today: string;
  /** The same, as moments. `end` is just outside it. */
  start: Date;
  end: Date;
}

export function requirePeriod(
  { clock, catalogue }: Dependencies,
  asked: z.output<typeof periodSchema>,
): Period {
  const { timeZone } = catalogue.site;
  const today = localDate(clock.now(), timeZone);
  const { to = today, from = `${addMonths(monthOf(to), -11)}-01` } = asked;
  const days = daysBetween(from, to);
  if (days < 0 || days > LONGEST_YEARS * 366) {
    const message =
      days < 0 ? 'The last day cannot be before the first' : `A period can be at most ${LONGEST_YEARS} years`;
    throw new ApiError('invalid', message, { to: message });
  }
  return {
    from,
    to,
    today,
    start: momentAt(from, '00:00', timeZone),
    end: momentAt(addDays(to, 1), '00:00', timeZone),
  };
}
