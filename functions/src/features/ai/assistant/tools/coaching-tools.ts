import * as z from 'zod';
import { clip } from '#domain/ai/ai-coach/phrases.ts';
import { upcoming } from '#domain/calendar/agenda/appointment.ts';
import { describeSession } from '#domain/calendar/booking/when.ts';
import type { Action } from '#domain/coaching/coaching/action.ts';
import { answerTo } from '#domain/coaching/forms/answers.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { localDate } from '#domain/time/calendar.ts';
import { wallClockAt } from '#domain/time/wall-clock.ts';
import { listSessionSlots, readAgenda, readSessionsRoute } from '#functions/features/calendar/public.ts';
import {
  readActions as readCoachActions,
  readOwnActions,
  readSentForms,
} from '#functions/features/coaching/public.ts';
import { requireApproval } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { operate } from '#platform/http/operate.ts';
import { modelMaySee } from '../../ai-coach/build-context.ts';
import { defineTool, period, within } from './tool.ts';

const COACH = { label: 'Your coach', href: paths.sessions };
const MOST_DAYS_OFFERED = 10;

/** Neither a meeting's address, nor the coach's messages or notes. */
export const readSessions = defineTool({
  description:
    'One-to-one sessions, events and group meetings in a period, past or future, the monthly allowance and their session credits.',
  doing: 'Reading your sessions',
  needs: ['progress'],
  input: period,
  async run(dependencies, member, asked) {
    const { timeZone } = member;
    const isAsked = within(asked);
    const isThen = ({ start }: { start: Date }): boolean => isAsked(localDate(start, timeZone));
    const [{ sessions, allowance, usedThisMonth, credits }, agenda] = await Promise.all([
      operate(dependencies, member, readSessionsRoute, {}),
      readAgenda(dependencies, member),
    ]);
    const others = [
      ...agenda.filter(({ type, weeklyIn }) => type !== 'session' && !weeklyIn).filter(isThen),
      ...upcoming(
        agenda.filter(({ weeklyIn }) => weeklyIn),
        dependencies.clock.now(),
      ),
    ];
    return {
      found: {
        allowance,
        usedThisMonth,
        credits,
        sessions: sessions.filter(isThen).map(({ title, topic, isOver, ...time }) => ({
          title,
          when: describeSession(time, timeZone),
          topic: clip(topic, 300),
          isOver,
        })),
        others: others.map(({ title, weeklyIn, ...time }) => ({
          title,
          [weeklyIn ? 'weeklyAndNextOn' : 'when']: describeSession(time, timeZone),
        })),
      },
      links: [COACH, ...(others.length > 0 ? [{ label: 'Events', href: paths.events }] : [])],
    };
  },
});

export const readActions = defineTool({
  description:
    'The actions that their human coach asked of them, and those that they set themselves: all that are open, and those done in a period.',
  doing: 'Reading your actions',
  needs: ['progress'],
  input: period,
  async run(dependencies, member, asked) {
    const isAsked = within(asked);
    const counts = ({ doneOn }: Action): boolean => !doneOn || isAsked(doneOn);
    const brief = ({ text, dueOn, doneOn }: Action): object => ({ text, dueOn, doneOn });
    const [fromCoach, all] = await Promise.all([
      readCoachActions(dependencies, member.id),
      readOwnActions(dependencies, member.id),
    ]);
    const own = all.filter((action) => counts(action) && modelMaySee(member, action.kinds));
    return {
      found: { fromCoach: fromCoach.filter(counts).map(brief), own: own.map(brief) },
      kinds: own.flatMap(({ kinds }) => kinds),
      links: [{ label: 'Your actions', href: paths.sessions }],
    };
  },
});

/** Those that the member's plan or a credit would pay for, on their own clock. */
export async function freeTimes(
  dependencies: Dependencies,
  member: Member,
): Promise<{ date: string; time: string; start: Date; end: Date; paidBy: string | null; isLate: boolean }[]> {
  const { timeZone } = member;
  const [{ slots }, { allowance, approval }] = await Promise.all([
    operate(dependencies, member, listSessionSlots, { query: { kind: 'coaching' } }),
    operate(dependencies, member, readSessionsRoute, {}),
  ]);
  const open = slots.filter(({ paidBy }) => paidBy);
  if (open.length === 0 && allowance > 0 && approval !== 'approved') requireApproval(member);
  if (open.length === 0 && slots.length > 0)
    throw new ApiError(
      'plan_required',
      `Their plan has ${plural(allowance, 'session')} a month, and none is left in the months that can be booked. No credit of theirs would pay either.`,
    );
  return open.map((slot) => ({ ...slot, ...wallClockAt(slot.start, timeZone) }));
}

export const findSessionTimes = defineTool({
  description: 'The times at which their coach is free for a one-to-one session, in their own time zone.',
  doing: 'Looking for free times',
  needs: ['progress'],
  input: z.object({ from: period.shape.from }),
  async run(dependencies, member, { from }) {
    const times = (await freeTimes(dependencies, member)).filter(({ date }) => date >= from);
    const days = [...Map.groupBy(times, ({ date }) => date)].slice(0, MOST_DAYS_OFFERED);
    return {
      found: Object.fromEntries(days.map(([date, slots]) => [date, slots.map(({ time }) => time).join(' ')])),
      links: [COACH],
    };
  },
});

const MOST_FORMS = 4;
const LONGEST_ANSWER = 600;

export const readForms = defineTool({
  description:
    'Their answers to the intake, worksheets and reviews that they sent to their coach in a period.',
  doing: 'Reading your forms',
  needs: ['progress'],
  input: period,
  async run(dependencies, member, asked) {
    const isAsked = within(asked);
    const forms = await readSentForms(dependencies, member.id);
    const chosen = forms.filter(({ sentOn }) => sentOn && isAsked(sentOn)).slice(0, MOST_FORMS);
    return {
      found: {
        forms: chosen.map(({ title, sentOn, questions, answers }) => ({
          title,
          sentOn,
          answers: questions.map((one) => ({
            question: one.type === 'scale' ? `${one.question} (1 to ${one.outOf})` : one.question,
            answer: clip(answerTo(answers, one), LONGEST_ANSWER),
          })),
        })),
        others: forms.filter((one) => !chosen.includes(one)).map(({ title, sentOn }) => ({ title, sentOn })),
      },
      links: [{ label: 'Your engagement', href: paths.engagement }],
    };
  },
});
