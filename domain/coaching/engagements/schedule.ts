import { dayEnd, memberDate } from '#domain/members/account/rhythm.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { newStep, type Engagement, type Step } from './engagement.ts';

/** Time for the last steps, after which it closes by itself. */
export const DAYS_TO_FINISH = 30;
const ASKED_BEFORE_A_SESSION = 3 * DAY;

type Person = Parameters<typeof memberDate>[0];

export interface Session {
  id: string;
  /** The id of the step that comes before it. */
  stepId: string;
  start: Date;
  end: Date;
}

export interface Facts {
  member: Person;
  now: Date;
  /** From its first day, in order, without those that were cancelled or missed. */
  sessions: Session[];
  /** The title of a step's subject. Nothing, if that has gone from the site. */
  titleOf: (step: Pick<Step, 'kind' | 'subject'>) => string | undefined;
  isLessonDone: (subject: string) => boolean;
}

export const dayStart = (member: Person, date: string): Date => dayEnd(member, addDays(date, -1));

function datesOf(
  step: Step,
  { startsOn }: Engagement,
  { member, sessions }: Facts,
): Pick<Step, 'opensAt' | 'dueOn'> {
  const opensAt = step.afterSession
    ? sessions[step.afterSession - 1]?.end
    : dayStart(member, addDays(startsOn, step.day ?? 0));
  return opensAt
    ? { opensAt, dueOn: addDays(memberDate(member, opensAt), step.within) }
    : { opensAt: null, dueOn: null };
}

/** Its dates follow the engagement's and the sessions' until it opens, and then stay. */
function advance(step: Step, engagement: Engagement, facts: Facts): Step {
  const { member, now, titleOf, isLessonDone } = facts;
  if (step.state === 'done' || step.state === 'skipped') return step;
  const title = step.kind === 'action' ? step.title : titleOf(step);
  if (title === undefined) return { ...step, state: 'skipped' };
  const dated = { ...step, title, ...(step.state === 'ahead' && datesOf(step, engagement, facts)) };
  if (step.state === 'ahead' && (!dated.opensAt || dated.opensAt > now)) return dated;
  return step.kind === 'lesson' && isLessonDone(step.subject)
    ? { ...dated, state: 'done', doneOn: memberDate(member, now) }
    : { ...dated, state: 'open' };
}

/** The form before each session follows its session, and lapses with it. */
function beforeSessions({ steps, beforeSessions: subject }: Engagement, facts: Facts): Step[] {
  const { member, now, sessions, titleOf } = facts;
  const done = steps.filter(({ sessionId, state }) => sessionId && state === 'done');
  const title = subject && titleOf({ kind: 'form', subject });
  if (!subject || !title) return done;
  const planned = { kind: 'form', subject, title, day: null, afterSession: null, within: 0 } as const;
  const waiting = sessions
    .filter(({ id, end }) => end > now && !done.some(({ sessionId }) => sessionId === id))
    .map(({ id, stepId, start }): Step => {
      const opensAt = after(start, -ASKED_BEFORE_A_SESSION);
      const dueOn = memberDate(member, start);
      return {
        ...newStep(stepId, planned),
        sessionId: id,
        opensAt,
        dueOn,
        state: opensAt > now ? 'ahead' : 'open',
      };
    });
  return [...done, ...waiting];
}

/** An engagement as it stands now. It can be asked at any time, and again. */
export function asItStands(engagement: Engagement, facts: Facts): Engagement {
  const { member, now, sessions } = facts;
  const lastDay = addDays(engagement.endsOn, DAYS_TO_FINISH);
  const closedOn = engagement.closedOn ?? (memberDate(member, now) > lastDay ? lastDay : null);
  if (closedOn) return { ...engagement, closedOn, wakesAt: null };

  const steps = [
    ...engagement.steps.filter(({ sessionId }) => !sessionId).map((step) => advance(step, engagement, facts)),
    ...beforeSessions(engagement, facts),
  ];
  const moments = [
    dayEnd(member, lastDay),
    ...steps.flatMap(({ state, opensAt }) => (state === 'ahead' && opensAt) || []),
    ...(engagement.beforeSessions ? sessions.map(({ end }) => end).filter((end) => end > now) : []),
  ];
  return { ...engagement, steps, wakesAt: new Date(Math.min(...moments.map(Number))) };
}

/** With other dates, the steps still to come keep their share of its length, so that none is left beyond its end. */
export function redated(engagement: Engagement, dates: Pick<Engagement, 'startsOn' | 'endsOn'>): Engagement {
  const ratio =
    daysBetween(dates.startsOn, dates.endsOn) /
    Math.max(1, daysBetween(engagement.startsOn, engagement.endsOn));
  // An earlier first day only brings them forward.
  const share = dates.endsOn === engagement.endsOn ? Math.min(1, ratio) : ratio;
  const steps = engagement.steps.map((step) =>
    step.state === 'ahead' && step.day ? { ...step, day: Math.round(step.day * share) } : step,
  );
  return { ...engagement, ...dates, steps };
}
