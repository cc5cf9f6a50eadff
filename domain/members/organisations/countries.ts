import { LOCALE } from '#business';

/** Codes that have a name, and are no country. */
const GROUPS = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

const regionNames = (): Intl.DisplayNames =>
  new Intl.DisplayNames(LOCALE, { type: 'region', fallback: 'none' });

/** Undefined unless this is a present country's two capital letters. */
export function countryName(code: string, names = regionNames()): string | undefined {
  const isCurrent = /^[A-Z]{2}$/.test(code) && new Intl.Locale(`und-${code}`).region === code;
  return isCurrent && !GROUPS.includes(code) ? names.of(code) : undefined;
}

export function allCountries(): { value: string; label: string }[] {
  const [letters, names] = [Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ'), regionNames()];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .map((value) => ({ value, label: countryName(value, names) ?? '' }))
    .filter(({ label }) => label)
    .sort((a, b) => a.label.localeCompare(b.label, LOCALE));
}
