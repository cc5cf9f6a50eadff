import { zoned } from './wall-clock.ts';

/** As Stripe counts them: by the calendar in UTC, so that a month after 31 January is the last day of February. */
export function monthsAfter(moment: Date, months: number): Date {
  return new Date(zoned(moment, 'UTC').add({ months }).epochMilliseconds);
}
