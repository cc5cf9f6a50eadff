/**
 * Sums by name. A name is a date or a month, then what is summed, joined by bars: `2026-06-10|trials`.
 * Each member and each payment adds some, so a change to one moves the whole by the difference.
 */
export type Counts = Record<string, number>;

export function nameOf(...parts: string[]): string {
  return parts.join('|');
}

export function partsOf(name: string): string[] {
  return name.split('|');
}

/** The `YYYY-MM` of a date, or of a count's name. */
export function monthOf(dated: string): string {
  return dated.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

/** Both ends are included. */
export function monthsBetween(first: string, last: string): string[] {
  return first > last ? [] : [first, ...monthsBetween(addMonths(first, 1), last)];
}

/** What to add to `before` to make it `after`. */
export function movesBetween(before: Counts, after: Counts): [name: string, amount: number][] {
  return Object.keys({ ...before, ...after })
    .map((name): [string, number] => [name, (after[name] ?? 0) - (before[name] ?? 0)])
    .filter(([, amount]) => amount !== 0);
}
