export const OUTCOME_CATEGORIES = ['Business', 'Wealth', 'Reputation', 'Health', 'Personal'] as const;

export const POUNDS = '£';

export function formatAmount(value: number, unit: string): string {
  const digits = Math.abs(value).toLocaleString('en-GB', { maximumFractionDigits: 2 });
  const sign = value < 0 ? '−' : '';
  if (unit === POUNDS) return `${sign}£${digits}`;
  return `${sign}${digits}${unit === '%' || !unit ? unit : ` ${unit}`}`;
}

/** "GBP" and "pounds" are money too, so that they count towards the member's logged results. */
export function usualUnit(unit: string): string {
  if (/^(gbp|pounds?( sterling)?)$/i.test(unit)) return POUNDS;
  return /^per ?cent$/i.test(unit) ? '%' : unit;
}
