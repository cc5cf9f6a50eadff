import * as z from 'zod';

const PROBLEM = 'must be "en-" and your country’s two letters, like en-GB or en-US';

export function countryOf(locale: string): string {
  return locale.slice(-2);
}

function isCountry(code: string): boolean {
  return code !== 'ZZ' && Boolean(new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(code));
}

/** The product speaks only English, so a locale says whose dates, numbers and spelling it uses. */
export const localeSchema = z
  .string()
  .trim()
  .regex(/^en[-_ ][a-z]{2}$/i, { error: PROBLEM, abort: true })
  .overwrite((written) => `en-${countryOf(written).toUpperCase().replace('UK', 'GB')}`)
  .refine((locale) => isCountry(countryOf(locale)), PROBLEM)
  .default('en-GB');
