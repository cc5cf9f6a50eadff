import {
  averageOf,
  describeOutcome,
  hoursAndMinutes,
  minutesAsleep,
  present,
} from '#domain/ai/ai-coach/phrases.ts';
import type { Link } from '#domain/ai/assistant/conversation.ts';
import type { Records } from '#domain/ai/guided/script.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import type { SuiteKind } from '#domain/progress/assessments/kinds.ts';
import { MEASURES } from '#domain/recovery/recovery/baseline.ts';
import { lastDays } from '#domain/recovery/recovery/day.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { mean } from '#domain/text/numbers.ts';
import { addDays } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';
import { readActions, readOwnActions } from '#functions/features/coaching/public.ts';
import { readOutcomes, readPracticeRecord, readStatuses } from '#functions/features/progress/public.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';

const MOST_LINES = 5;

type Show = (
  dependencies: Dependencies,
  member: Member,
) => Promise<{ title: string; lines: string[]; link: Link; kinds: DataKind[] }>;

const goals: Show = async (dependencies, member) => {
  const [outcomes, about] = await Promise.all([
    readOutcomes(dependencies, member),
    readMemberAnswers(dependencies, member.id),
  ]);
  const open = outcomes
    .filter(({ status }) => status !== 'completed')
    .sort((a, b) => Number(b.status === 'behind') - Number(a.status === 'behind'));
  return {
    title: 'What you are working towards:',
    lines: (open.length > 0 ? open.map(describeOutcome) : (about?.goals ?? [])).slice(0, MOST_LINES),
    link:
      open.length > 0
        ? { label: 'Your outcomes', href: paths.outcomes }
        : { label: 'Your goals', href: paths.goals },
    kinds: ['progress'],
  };
};

const week: Show = async (dependencies, member) => {
  const today = memberDate(member, dependencies.clock.now());
  const [record, recent] = await Promise.all([
    readPracticeRecord(dependencies, member.id),
    readRecentDays(dependencies, member.id),
  ]);
  const practised = record.completedDates.filter((date) => date > addDays(today, -7) && date <= today);
  const days = lastDays(recent, today, 7);
  const nights = minutesAsleep(days);
  const health = present([
    nights.length > 0 && `You slept ${hoursAndMinutes(mean(nights))} a night, by Polar.`,
    ...[MEASURES.energy, MEASURES.stress].map((measure) => {
      const average = averageOf(measure, days);
      return average !== null && `You rated your ${measure.label} ${average}${measure.unit}.`;
    }),
  ]);
  return {
    title: 'The last 7 days:',
    lines: [`You finished your practice on ${plural(practised.length, 'day')}.`, ...health],
    link: { label: 'Your performance', href: paths.performance },
    kinds: health.length > 0 ? ['progress', 'health'] : ['progress'],
  };
};

const actions: Show = async (dependencies, member) => {
  const [fromCoach, own] = await Promise.all([
    readActions(dependencies, member.id),
    readOwnActions(dependencies, member.id),
  ]);
  const open = [...fromCoach.map((action) => ({ ...action, kinds: [] })), ...own]
    .filter(({ doneOn }) => !doneOn)
    .sort((a, b) => a.dueOn.localeCompare(b.dueOn))
    .slice(0, MOST_LINES);
  return {
    title: 'Still open:',
    lines: open.map(({ text, dueOn }) => `${text} (due ${formatDate(dueOn, 'short')})`),
    link: { label: 'Your actions', href: paths.sessions },
    kinds: ['progress', ...open.flatMap(({ kinds }) => kinds)],
  };
};

const assessment =
  (kind: SuiteKind): Show =>
  async (dependencies, member) => {
    const taken = (await readStatuses(dependencies, member.id)).find((status) => status.kind === kind);
    const result = taken?.recent[0]?.result;
    return {
      title: `From your ${taken?.title} result:`,
      lines: present([result?.headline, result?.recommendations[0]]),
      link: { label: 'Your result', href: paths.assessment(kind) },
      kinds: ['progress'],
    };
  };

/** What each step of a guided conversation can show. With no lines, it is left out. */
export const SHOW: Record<Records, Show> = {
  goals,
  week,
  actions,
  'communication-style': assessment('disc'),
  strengths: assessment('clifton'),
};
