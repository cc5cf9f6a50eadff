import { spell } from '#domain/place/spelling.ts';
import { formatCount } from '#domain/text/counts.ts';
import { usualUnit } from './categories.ts';

const LARGEST = 1e12;
const LONGEST_MARK = 25;
const WRITTEN =
  /^(-?)(\p{Sc}|GBP|USD|EUR|JPY|INR)? ?(-?)((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+) ?(\D*)$/iu;
const SCALED = /^(k|thousand|m|mn|million|bn|billion)(?![\p{L}]) ?(.*)$/iu;
const POWERS: Record<string, number> = { k: 3, t: 3, m: 6, b: 9 };

/** Measures whose names can be shortened to a letter that also means thousands or millions, each in its smallest. */
const MEASURES: [RegExp, number][][] = [
  [
    [/^(s|secs?|seconds?)\b/i, 1],
    [/^(m|mins?|minutes?)\b/i, 60],
    [/^(h|hrs?|hours?)\b/i, 3600],
  ],
  [
    [/^(m|met(re|er)s?)\b/i, 1],
    [/^(k|kms?|kilomet(re|er)s?)\b/i, 1000],
  ],
  [[/^(m|mi|miles?)\b/i, 1]],
  [[/^(m|mo|months?)\b/i, 1]],
  [[/^(k|kgs?|kilos?|kilograms?)\b/i, 1]],
];

type Reading = { value: number; unit: string } | { problem: string; inAnyUnit?: true };

function sizeIn(measure: [RegExp, number][], name: string): number | undefined {
  return measure.find(([form]) => form.test(name))?.[1];
}

/** "90m" in hours is 1.5. Nothing if the two are not of one measure. */
function convert(value: number, from: string, to: string): number | undefined {
  for (const measure of MEASURES) {
    const [size, wanted] = [sizeIn(measure, from), sizeIn(measure, to)];
    if (size && wanted) return (value * size) / wanted;
  }
  return undefined;
}

function isMeasured(unit: string): boolean {
  return /^(%|days?\b|weeks?\b|years?\b)/i.test(unit) || MEASURES.some((measure) => sizeIn(measure, unit));
}

/** The outcome's unit, once it has taken in the one that was typed with a figure. Nothing if the two disagree. */
function withMark(unit: string, mark: string): string | undefined {
  if (!mark || !unit) return unit || mark;
  const [have, typed] = [unit.toLowerCase(), mark.toLowerCase().replace(/s$/, '')];
  if (have.includes(typed)) return unit;
  if (typed.startsWith(have)) return mark;
  const isCurrency = (text: string): boolean => /^\p{Sc}/u.test(text);
  return isCurrency(mark) && !isCurrency(unit) && !isMeasured(unit) ? `${mark} ${unit}` : undefined;
}

/** Where figures are shown as 12.500 and 7,5, they are typed so too. */
function withEnglishSeparators(written: number | string): string {
  if (typeof written === 'number' || !formatCount(0.5).includes(',')) return String(written);
  return written.replace(/(?<=\d)(\.(?=\d{3}\b)|,(?=\d{1,2}(?!\d)))/g, (mark) => (mark === '.' ? ',' : '.'));
}

/**
 * A figure as people type it ("12,500", "£12.5k", "40%", "1h 30m"), read in the light of the outcome's unit. It gives
 * that unit back, or the one that was typed with the figure. A `problem` follows the field's name.
 */
export function readAmount(written: number | string, unit: string): Reading {
  const text = withEnglishSeparators(written)
    .replace('−', '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d) (?=\d{3}\b)/g, ',')
    .replace(
      /^ ?(\d+) ?h(?:ours?|rs?)? ?(\d\d?) ?(?:m|mins?|minutes)? ?$/i,
      (_, hours, minutes) => `${60 * hours + Number(minutes)} minutes`,
    )
    .trim();
  if (!text) return { problem: 'is required', inAnyUnit: true };
  const [, before, currency = '', after, digits = 'NaN', suffix = ''] = WRITTEN.exec(text) ?? [];
  const figure = `${before || after ? '-' : ''}${digits.replaceAll(',', '')}`;

  const converted = currency ? undefined : convert(Number(figure), suffix, unit);
  const [, scale = '', rest = suffix] = SCALED.exec(suffix) ?? [];
  const value = converted ?? Number(`${figure}e${POWERS[scale.charAt(0).toLowerCase()] ?? 0}`);
  if (
    !(Math.abs(value) <= LARGEST) ||
    rest.length > LONGEST_MARK ||
    (rest && !/^[\p{L}\p{Sc}%/]/u.test(rest))
  )
    return { problem: 'must be a number, like 12,500 or 7.5', inAnyUnit: true };
  if (converted !== undefined) return { value, unit };

  const mark = usualUnit(currency || rest);
  const agreed = withMark(unit, mark);
  if (agreed === undefined) return { problem: `is in ${mark}, but the unit is ${unit}` };
  if (scale === 'm' && (!agreed || isMeasured(agreed)))
    return {
      problem: spell`is unclear: “m” could be millions, minutes or metres. Write the figure in full, and give its unit`,
    };
  return { value, unit: currency && rest && !unit ? `${mark} ${rest}` : agreed };
}
