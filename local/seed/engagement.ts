import { randomUUID } from 'node:crypto';
import type { Question } from '#domain/coaching/forms/form.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import { tickAction } from '#functions/features/coaching/coaching/member-actions.ts';
import { advanceAll } from '#functions/features/coaching/engagements/advance.ts';
import { engagements } from '#functions/features/coaching/engagements/collections.ts';
import { saveGoal } from '#functions/features/coaching/engagements/goals.ts';
import { startEngagement } from '#functions/features/coaching/engagements/start.ts';
import { saveAnswer, sendForm } from '#functions/features/coaching/forms/fill-in.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

const GOALS = [
  { text: 'Hand the Monday meeting to my deputy, and stay out of it', stage: 'reached' },
  { text: 'Be asked to speak at one industry conference', stage: 'under-way' },
] as const;

function sampleAnswer(question: Question, progress: number): string {
  if (question.type === 'scale') return String(Math.round(question.outOf * (0.4 + 0.6 * progress)));
  if (question.type === 'choice' || question.type === 'choices') return question.options[0] ?? '';
  return {
    date: '',
    number: '12',
    line: 'A sample answer',
    paragraph: 'A sample answer, of the kind that a client would write here.',
  }[question.type];
}

/** The demo member, half-way through the shortest template, with the forms so far sent. Gives the engagement's id. */
export async function seedEngagement(
  dependencies: Dependencies,
  coachId: string,
  member: Member,
): Promise<string | undefined> {
  const { db, clock, catalogue } = dependencies;
  const [template] = catalogue.engagements.toSorted((a, b) => a.weeks - b.weeks);
  if (!template) return undefined;
  const [id, days, today] = [
    randomUUID(),
    Math.min(
      Math.floor((7 * template.weeks) / 2),
      daysBetween(memberDate(member, member.createdAt), memberDate(member, clock.now())),
    ),
    memberDate(member, clock.now()),
  ];
  const startsOn = addDays(today, -days);
  await startEngagement(daysAgo(dependencies, days), coachId, member.id, id, {
    template: template.id,
    startsOn,
    companyId: null,
  });
  for (const goal of GOALS) await saveGoal(dependencies, member.id, id, randomUUID(), goal);
  await advanceAll(dependencies, { id: member.id, engaged: { isOpen: true, dueOn: null } });

  const { steps = [] } = (await engagements.in(db, member.id).doc(id).get()).data() ?? {};
  for (const step of steps.filter(
    ({ kind, state, sessionId }) => kind === 'form' && state === 'open' && !sessionId,
  )) {
    const ago = daysBetween(memberDate(member, step.opensAt ?? clock.now()), today);
    const then = daysAgo(dependencies, Math.max(0, ago - 1));
    for (const question of catalogue.forms.find((form) => form.id === step.subject)?.questions ?? []) {
      const answer =
        question.required && question.type === 'date'
          ? today
          : sampleAnswer(question, (days - ago) / days / 2);
      await saveAnswer(then, member.id, step.id, question.id, { answer });
    }
    await sendForm(then, member, step.id);
  }
  for (const step of steps.filter(({ kind, state }) => kind === 'action' && state === 'open'))
    await tickAction(daysAgo(dependencies, 30), member, step.id, true);
  return id;
}
