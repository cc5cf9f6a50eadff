import { LOCALE } from '#business';

export function formatCount(count: number): string {
  return count.toLocaleString(LOCALE);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Such as "a, b and c". */
export function allOf(items: string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** Such as "a, b or c". */
export function anyOf(items: string[]): string {
  return new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);
}
