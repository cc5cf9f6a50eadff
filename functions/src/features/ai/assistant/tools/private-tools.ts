import * as z from 'zod';
import { resultLines } from '#domain/ai/ai-coach/describe.ts';
import { clip } from '#domain/ai/ai-coach/phrases.ts';
import { baselineFrom, recoveryReport } from '#domain/ai/assistant/recovery-report.ts';
import { hasDeviceData } from '#domain/recovery/recovery/day.ts';
import { paths } from '#domain/site/paths.ts';
import { holdsSearch } from '#domain/text/search-words.ts';
import { excerptOf } from '#domain/text/stems.ts';
import { formatDate } from '#domain/time/format.ts';
import { journalEntries, practiceDays, readStatuses } from '#functions/features/progress/public.ts';
import { readDaysSince } from '#functions/features/recovery/public.ts';
import { defineTool, period, within } from './tool.ts';

// The two kinds of record that need a consent of their own.

const MOST_FOUND = 7;
const EXCERPT = 1200;

export const readRecovery = defineTool({
  description:
    'Sleep, recovery, workouts and check-ins over a period, with averages. A night counts towards the day on which they woke.',
  doing: 'Reading your sleep and recovery',
  needs: ['health'],
  part: 'recovery',
  input: period,
  async run(dependencies, member, { from, to }) {
    within({ from, to });
    const days = await readDaysSince(dependencies, member.id, baselineFrom(from), to);
    const fromPolar = days.some((day) => day.date >= from && hasDeviceData(day));
    return {
      found: recoveryReport(days, from, to),
      links: [{ label: fromPolar ? 'Your trends, with data from Polar' : 'Your trends', href: paths.trends }],
    };
  },
});

export const readHealthHabits = defineTool({
  description: 'Their results in the Health Habits self-assessment.',
  doing: 'Reading your Health Habits result',
  needs: ['health'],
  input: z.object({}),
  async run(dependencies, member) {
    const habits = (await readStatuses(dependencies, member.id)).find(({ kind }) => kind === 'circledna');
    return {
      found: habits ? resultLines(habits) : [],
      links: [{ label: 'Health Habits', href: paths.assessment('circledna') }],
    };
  },
});

export const searchJournal = defineTool({
  description: `Their journal entries and practice responses in a period, the newest first, ${MOST_FOUND} at most.`,
  doing: 'Searching your journal',
  needs: ['writing'],
  input: period.extend({
    words: z.string().max(100).describe('One or two words that must all be there, or empty for every entry.'),
  }),
  async run({ db }, { id }, { from, to, words }) {
    within({ from, to });
    const [entries, days] = await Promise.all([
      journalEntries.in(db, id).where('date', '>=', from).where('date', '<=', to).get(),
      practiceDays.in(db, id).where('date', '>=', from).where('date', '<=', to).get(),
    ]);
    const all = [
      ...entries.docs.map((entry) => ({
        date: entry.id,
        source: 'Journal',
        href: paths.journalOn(entry.id),
        text: Object.values(entry.data().parts).join('\n').trim(),
      })),
      ...days.docs.map((day) => ({
        date: day.id,
        source: 'Practice',
        href: paths.practiceOn(day.id),
        text: day
          .data()
          .activities.flatMap(({ title, response }) => (response ? `${title}: ${response}` : []))
          .join('\n'),
      })),
    ].filter(({ text }) => text && holdsSearch(text, words));
    const shown = all.sort((a, b) => b.date.localeCompare(a.date)).slice(0, MOST_FOUND);
    return {
      found: {
        matches: all.length,
        newest: shown.map(({ date, source, text }) => ({
          date,
          source,
          text: clip(text, EXCERPT),
          ...(words && text.length > EXCERPT && { match: excerptOf([text], words) }),
        })),
      },
      links: shown.map(({ date, source, href }) => ({
        label: `${source}, ${formatDate(date, 'short')}`,
        href,
      })),
    };
  },
});
