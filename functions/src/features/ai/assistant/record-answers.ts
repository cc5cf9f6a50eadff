import { ADVICE_TOPICS } from '#domain/ai/assistant/advice-topics.ts';
import { BRAND_TOPICS } from '#domain/ai/assistant/brand-topics.ts';
import { coachActions, reachCoach, SESSION_TOPICS } from '#domain/ai/assistant/coach-topics.ts';
import type { Answer } from '#domain/ai/assistant/conversation.ts';
import { DAILY_TOPICS } from '#domain/ai/assistant/daily-topics.ts';
import { DIARY_TOPICS } from '#domain/ai/assistant/diary-topics.ts';
import { GOAL_TOPICS, oneOutcome } from '#domain/ai/assistant/goal-topics.ts';
import { HEALTH_TOPICS } from '#domain/ai/assistant/health-topics.ts';
import type { Asked, Particulars, Question, Topic } from '#domain/ai/assistant/topic.ts';
import { upcoming } from '#domain/calendar/agenda/appointment.ts';
import type { Member } from '#domain/members/account/member.ts';
import { offers } from '#domain/site/offered.ts';
import { readAgenda, readSessions, readStanding } from '#functions/features/calendar/public.ts';
import { readFromCoach } from '#functions/features/coaching/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { buildContext } from '../ai-coach/build-context.ts';
import { lookBack } from './look-back.ts';

type Read<Records> = (
  dependencies: Dependencies,
  member: Member,
  particulars: Particulars,
) => Promise<Records>;

/** A question that is answered by reading a member's records. */
export interface RecordQuestion extends Question {
  lookUp: Read<Answer>;
  /** Its words are from this member's records. */
  isOwn?: true;
}

function reading<Records>(topics: Topic<Records>[], read: Read<Records>): RecordQuestion[] {
  return topics
    .filter(({ part }) => offers(part))
    .map(({ answer, ...question }) => ({
      ...question,
      lookUp: async (...asked) => answer(await read(...asked)),
    }));
}

const readContext: Read<Asked> = async (dependencies, member, { periods, subject }) => {
  const { builtInCoach } = await buildContext(dependencies, member);
  const { progress, ...context } = await lookBack(dependencies, member.id, builtInCoach, periods);
  if (!progress) throw new Error('The privacy table keeps a member’s progress from the built-in coach.');
  return { ...context, progress, periods, subject, advice: dependencies.catalogue };
};

export const RECORD_QUESTIONS = [
  ...reading(
    [...DAILY_TOPICS, ...GOAL_TOPICS, ...HEALTH_TOPICS, ...BRAND_TOPICS, ...ADVICE_TOPICS],
    readContext,
  ),
  ...reading(DIARY_TOPICS, async (dependencies, member) => ({
    appointments: upcoming(await readAgenda(dependencies, member), dependencies.clock.now()),
    timeZone: member.timeZone,
  })),
  ...reading(SESSION_TOPICS, async (dependencies, member) => ({
    ...(await readStanding(dependencies, member)),
    sessions: (await readSessions(dependencies, member.id)).items,
    timeZone: member.timeZone,
  })),
  ...reading([coachActions], readFromCoach),
  ...reading([reachCoach], () => Promise.resolve()),
];

export function outcomeQuestions(outcomes: { name: string }[]): RecordQuestion[] {
  const names = new Set(outcomes.map(({ name }) => name));
  return reading(
    [...names].map((name) => oneOutcome({ name })),
    readContext,
  ).map((question) => ({ ...question, isOwn: true }));
}
