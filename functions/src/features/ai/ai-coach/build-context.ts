import type { Assessed, Context, Progress, Writing } from '#domain/ai/ai-coach/context.ts';
import type { Member } from '#domain/members/account/member.ts';
import { sightOf, type DataKind } from '#domain/members/account/privacy/sight.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { firstName } from '#domain/text/words.ts';
import { exerciseAnswers, readCourseProgress } from '#functions/features/programme/public.ts';
import {
  journalEntries,
  practiceDays,
  readOutcomes,
  readPositioning,
  readPracticeRecord,
  readRecommendations,
  readStatuses,
  readToday,
} from '#functions/features/progress/public.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { readState } from './collections.ts';

const LATEST = { entries: 10, practiceDays: 5, exercises: 3 };
const PRIVATE_KINDS = ['progress', 'health', 'writing'] as const;

type Engine = 'builtInCoach' | 'model';

export function kindsSeenBy(viewer: Engine, { consents }: Member): DataKind[] {
  return PRIVATE_KINDS.filter((kind) => sightOf(viewer, kind, consents) === 'all');
}

/** For something that drew on these kinds of data. With no consent at all, a model may see nothing. */
export function modelMaySee(member: Member, kinds: readonly DataKind[]): boolean {
  const seen = kindsSeenBy('model', member);
  return seen.length > 0 && kinds.every((kind) => seen.includes(kind));
}

/** Nothing of a member's goes to a model, not even a question, until they have agreed to something. */
export function usesModel({ model }: Dependencies, member: Member): boolean {
  return model !== null && modelMaySee(member, []);
}

/** Reads the member's records once, and gives each engine as much of them as the privacy table allows it. */
export async function buildContext(
  dependencies: Dependencies,
  member: Member,
): Promise<Record<Engine, Context>> {
  const { db, clock, catalogue } = dependencies;
  const statuses = readStatuses(dependencies, member.id);
  const [assessments, progress, days, writing, { plan }] = await Promise.all([
    statuses,
    statuses.then((all) => readProgress(dependencies, member, all)),
    readRecentDays(dependencies, member.id),
    readWriting(dependencies, member.id),
    readState(db, member.id),
  ]);
  const { outcomes, streak, about } = progress;
  const insights = await readRecommendations(dependencies, member, {
    days,
    assessments,
    outcomes,
    streak,
    challenges: about?.challenges ?? [],
  });
  const habits = assessments.find(({ kind }) => kind === 'circledna') ?? null;

  function seenBy(viewer: Engine): Context {
    const sees = (kind: DataKind): boolean => kindsSeenBy(viewer, member).includes(kind);
    return {
      today: memberDate(member, clock.now()),
      firstName: firstName(member.name),
      planName: findPlan(catalogue.pricing, member.membership.plan).name,
      progress: sees('progress') ? progress : null,
      health: sees('health') ? { days, habits } : null,
      writing: sees('writing') ? writing : null,
      insights: insights.filter(({ sources }) => sources.every(({ kind }) => sees(kind))),
      plan: plan?.kinds.every(sees) ? plan : null,
    };
  }
  return { builtInCoach: seenBy('builtInCoach'), model: seenBy('model') };
}

async function readProgress(
  dependencies: Dependencies,
  member: Member,
  assessments: Assessed[],
): Promise<Progress> {
  const [about, positioning, outcomes, today, record, courses, exercises] = await Promise.all([
    readMemberAnswers(dependencies, member.id),
    readPositioning(dependencies, member.id),
    readOutcomes(dependencies, member),
    readToday(dependencies, member),
    readPracticeRecord(dependencies, member.id),
    readCourseProgress(dependencies, member),
    exerciseAnswers.in(dependencies.db, member.id).orderBy('savedAt', 'desc').limit(LATEST.exercises).get(),
  ]);
  return {
    about: about ?? null,
    positioning,
    outcomes,
    assessments: assessments.filter(({ kind }) => kind !== 'circledna'),
    streak: today.streak,
    practisedOn: record.completedDates,
    // An activity also holds its response, which is writing.
    activities: today.activities.map(({ title, minutes, completed }) => ({ title, minutes, completed })),
    courses,
    exercises: exercises.docs.map((answer) => answer.data()).filter(({ text }) => text),
  };
}

async function readWriting({ db }: Dependencies, memberId: string): Promise<Writing> {
  const [entries, days] = await Promise.all([
    journalEntries.in(db, memberId).orderBy('date', 'desc').limit(LATEST.entries).get(),
    practiceDays.in(db, memberId).orderBy('date', 'desc').limit(LATEST.practiceDays).get(),
  ]);
  return {
    journal: entries.docs
      .map((entry) => ({ date: entry.id, text: Object.values(entry.data().parts).join('\n').trim() }))
      .filter(({ text }) => text),
    responses: days.docs
      .flatMap((day) =>
        day.data().activities.map(({ title, response }) => ({ date: day.id, title, text: response })),
      )
      .filter(({ text }) => text),
  };
}
