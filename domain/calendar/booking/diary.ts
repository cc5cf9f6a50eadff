import * as z from 'zod';
import { changesTo } from '#domain/changes/seen.ts';
import { writtenDate } from '#domain/content/written-date.ts';
import { wholeNumber } from '../agenda/meeting-fields.ts';
import { cancelNotice, writtenTypes } from '../one-to-ones/written-types.ts';
import { GRID_MINUTES, sessionLength } from './grid.ts';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
const TO = /\s*(?:-|–|—|\bto\b)\s*/i;

/** Minutes after midnight, from "09:00", "9.30" or "2pm". */
function readTime(written: string): number {
  const [, hour, minute = '0', half] = /^(\d{1,2})(?:[:.]([0-5]\d))?\s*([ap]m)?$/i.exec(written.trim()) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

const spans = z
  .union([z.string(), z.array(z.string()), z.null()], 'must be hours, like 09:00-12:00, 14:00-17:00')
  .transform((written, context) =>
    [written ?? []]
      .flat()
      .flatMap((text) => text.split(/[,;]|\band\b/))
      .filter((text) => text.trim())
      .map((text) => {
        const [from = NaN, to = NaN, extra] = text.split(TO).map(readTime);
        const isSound = from < to && to <= 24 * 60 && from % GRID_MINUTES === 0 && extra === undefined;
        if (!isSound)
          context.addIssue(
            `must be hours like 09:00-17:00, starting on a multiple of ${GRID_MINUTES} minutes, not "${text.trim()}"`,
          );
        return { from, to };
      }),
  );

/** Monday is 1, as in ISO 8601. */
const weeklyHours = z.record(z.string(), spans).transform((days, context) =>
  Object.entries(days).flatMap(([name, hours]) => {
    const weekday = 1 + WEEKDAYS.findIndex((day) => name.length >= 3 && day.startsWith(name.toLowerCase()));
    if (weekday === 0)
      context.addIssue({ code: 'custom', path: [name], message: 'is not a day of the week' });
    return hours.map((span) => ({ weekday, ...span }));
  }),
);

const daysOff = z.string().transform((written, context) => {
  const ends = written.split(/\s+(?:to|-|–|—)\s+/i).map((date) => writtenDate.safeParse(date.trim()));
  const [first = '', last = first] = ends.map(({ data }) => data);
  const problem = ends.find(({ error }) => error)?.error?.issues[0]?.message;
  if (problem) context.addIssue(problem);
  else if (last < first || ends.length > 2)
    context.addIssue('must be one date, or "FIRST to LAST" in that order');
  return { first, last };
});

/** `content/booking.yaml`: when the owner can be booked. */
export const diarySchema = z.strictObject({
  title: z.string(),
  minutes: sessionLength.meta({ title: 'Minutes of a visitor’s session' }),
  memberMinutes: sessionLength.default(60).meta({ title: 'Minutes of a member’s session' }),
  noticeHours: z.number().min(0),
  daysAhead: z.int().min(1).max(120, 'can be at most 120'),
  cancelNoticeHours: cancelNotice.default(0).meta({
    title: 'Hours of notice for a free cancellation',
    description:
      'Later than this, a member cannot move a session, and it is spent even if they cancel. 0 for none.',
  }),
  hours: weeklyHours.describe('For each day, like 09:00-12:00, 14:00-17:00.'),
  daysOff: z
    .array(daysOff)
    .nullish()
    .transform((days) => days ?? [])
    .describe('A date, or one date to another.'),
  meetingUrl: z
    .url({ protocol: /^https$/, error: 'must be a full address that starts with https://' })
    .meta({ title: 'Meeting link' }),
  page: z
    .strictObject({ title: z.string(), text: z.string(), agenda: z.array(z.string()) })
    .meta({ title: 'The booking page' }),
  sessionTypes: writtenTypes
    .default([])
    .describe('Sessions that are paid for, each with its own booking link.'),
});

export type Diary = z.output<typeof diarySchema>;

/** What one member of staff sets in the console, in place of the file's. Their days off add to its days off. */
const ownHoursSchema = diarySchema.pick({ hours: true, daysOff: true, meetingUrl: true }).extend({
  noticeHours: wholeNumber('The notice', 0, 336),
  daysAhead: wholeNumber('The days ahead', 1, 120),
});

export type OwnHours = z.output<typeof ownHoursSchema>;

const weekdayFields = Object.fromEntries(WEEKDAYS.map((name) => [name, spans])) as Record<
  (typeof WEEKDAYS)[number],
  typeof spans
>;

/** Each weekday is a field of its own. */
export const hoursChangesSchema = changesTo({
  ...weekdayFields,
  ...ownHoursSchema.omit({ hours: true }).shape,
  daysOff: z.array(daysOff),
});

export function changeHours(stored: OwnHours, sent: z.output<typeof hoursChangesSchema>): OwnHours {
  const {
    daysOff = stored.daysOff,
    meetingUrl = stored.meetingUrl,
    noticeHours = stored.noticeHours,
    daysAhead = stored.daysAhead,
  } = sent;
  const hours = WEEKDAYS.flatMap(
    (name, index) =>
      sent[name]?.map((span) => ({ weekday: index + 1, ...span })) ??
      stored.hours.filter(({ weekday }) => weekday === index + 1),
  );
  return { hours, daysOff, meetingUrl, noticeHours, daysAhead };
}

/** The hours of each weekday as text, which reads back as the same hours. */
export function writeHours(hours: Diary['hours']): Record<string, string> {
  const clock = (minutes: number): string =>
    [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
  const spansOf = (day: number): string[] =>
    hours.filter(({ weekday }) => weekday === day).map(({ from, to }) => `${clock(from)}-${clock(to)}`);
  return Object.fromEntries(WEEKDAYS.map((name, index) => [name, spansOf(index + 1).join(', ')]));
}
