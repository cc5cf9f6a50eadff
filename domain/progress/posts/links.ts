import * as z from 'zod';
import { plural } from '#domain/text/counts.ts';
import { line } from '#domain/text/fields.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import type { BRAND_LEVELS } from '../assessments/definitions.ts';

/** The brand assessment asks about the past three months. */
export const WINDOW_DAYS = 90;

const BAD_ADDRESS = 'Give the address of the piece, like https://example.com/my-post';
const BAD_COUNT = 'Approaches must be a whole number, like 0 or 3';

export const linkSchema = z.object({
  url: line('The link', 2000)
    .overwrite((url) => (/^[a-z]+:/i.test(url) ? url : `https://${url}`))
    .pipe(z.url({ protocol: /^https?$/, hostname: z.regexes.domain, error: BAD_ADDRESS })),
  title: line('The title').default(''),
  date: z.iso.date('Please choose a date'),
  /** A talk, a podcast or a guest article: it reached somebody else's audience. */
  asGuest: z.boolean().default(false),
  /** How many people got in touch because of it. */
  approaches: z.int(BAD_COUNT).min(0, BAD_COUNT).max(100_000, BAD_COUNT).default(0),
});

export type Link = z.output<typeof linkSchema>;

/** The same for every spelling of one address, so that a piece is counted once. */
export function addressKey(url: string): string {
  const { host, pathname, searchParams } = new URL(url);
  const query = [...searchParams].filter(([name]) => !/^(utm_.*|fbclid|gclid|si)$/.test(name));
  return `${host.replace(/^www\./, '')}${pathname.replace(/\/$/, '')}?${new URLSearchParams(query).toString()}`;
}

export const reachSchema = z.object({
  pieces: z.int(),
  /** In days. The time before the first piece and since the last both count. */
  longestSilence: z.int(),
  asGuest: z.int(),
  approaches: z.int(),
});

type Reach = z.output<typeof reachSchema>;

export function reachOf(links: Link[], today: string): Reach {
  const start = addDays(today, -WINDOW_DAYS);
  const recent = links.filter(({ date }) => date > start && date <= today);
  const dates = [...recent.map(({ date }) => date).sort(), today];
  return {
    pieces: recent.length,
    longestSilence: Math.max(...dates.map((date, index) => daysBetween(dates[index - 1] ?? start, date))),
    asGuest: recent.filter(({ asGuest }) => asGuest).length,
    approaches: recent.reduce((sum, { approaches }) => sum + approaches, 0),
  };
}

type Level = (typeof BRAND_LEVELS)[number];

function levelOf(count: number, good: number, full: number): Level {
  if (count >= full) return 'full';
  if (count >= good) return 'good';
  return count > 0 ? 'some' : 'none';
}

/** By question of `content/assessments/brand.yaml`, whose options these thresholds follow. No links, no answers. */
export function answersFrom(reach: Reach): Record<string, { key: Level; because: string }> {
  const { pieces, longestSilence, asGuest, approaches } = reach;
  if (pieces === 0) return {};
  return {
    publishing: { key: levelOf(pieces, 4, 12), because: `${plural(pieces, 'piece')} in three months` },
    'longest-gap': {
      key: longestSilence < 14 ? 'full' : longestSilence <= 31 ? 'good' : 'some',
      because: `a longest gap of ${plural(longestSilence, 'day')}`,
    },
    stages: { key: levelOf(asGuest, 2, 4), because: `${plural(asGuest, 'piece')} as a guest` },
    inbound: { key: levelOf(approaches, 2, 6), because: plural(approaches, 'approach', 'approaches') },
  };
}
