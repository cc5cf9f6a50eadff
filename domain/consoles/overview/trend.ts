import { dateAt, dayIndex } from '#domain/time/day-index.ts';

/** The periods that the overview offers, in days. Each ends today. */
export const PERIODS = [7, 30, 90, 365] as const;
export const USUAL_PERIOD = 30;
export const LONGEST_PERIOD = 365;

export interface Period {
  today: string;
  days: number;
}

/** A figure for the period, and for the one of the same length before it. Null where the records do not reach. */
export interface Compared<Figure = number> {
  now: Figure;
  before: Figure;
}

export interface Trend<Figure = number> extends Compared<Figure> {
  /** Each date is beside the one a period earlier. */
  points: (Compared<Figure> & { date: string })[];
}

const DAILY_UP_TO = 31;

export function datesOf({ today, days }: Period): string[] {
  return Array.from({ length: days }, (_, index) => dateAt(dayIndex(today) + index + 1 - days));
}

export function periodBefore({ today, days }: Period): Period {
  return { today: dateAt(dayIndex(today) - days), days };
}

/** A long period is charted by the week, counted back from today. */
function isCharted(index: number, { days }: Period): boolean {
  return days <= DAILY_UP_TO || index === 0 || (days - 1 - index) % 7 === 0;
}

/** For something that stands at a level, such as the number of members. */
export function levelTrend<Figure>(period: Period, on: (date: string) => Figure): Trend<Figure> {
  const earlier = (date: string): string => periodBefore({ ...period, today: date }).today;
  const compare = (date: string): Compared<Figure> => ({ now: on(date), before: on(earlier(date)) });
  const dates = datesOf(period).filter((_, index) => isCharted(index, period));
  return { ...compare(period.today), points: dates.map((date) => ({ date, ...compare(date) })) };
}

/** For something that happens, such as a payment: each point is the sum since its period began. */
export function runningTrend(period: Period, on: (date: string) => number): Trend {
  const sums = new Map<string, number>();
  for (const one of [periodBefore(period), period]) {
    let sum = 0;
    for (const date of datesOf(one)) sums.set(date, (sum += on(date)));
  }
  return levelTrend(period, (date) => sums.get(date) ?? 0);
}
