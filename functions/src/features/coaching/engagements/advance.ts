import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Engagement } from '#domain/coaching/engagements/engagement.ts';
import { asItStands, dayStart, type Session } from '#domain/coaching/engagements/schedule.ts';
import { lessonsIn, subjectsFor } from '#domain/coaching/engagements/subjects.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import { bookings } from '#functions/features/calendar/public.ts';
import { notify } from '#functions/features/members/public.ts';
import { readStandings } from '#functions/features/programme/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { openEngagements } from './collections.ts';
import { holdEngagement, type Held } from './hold.ts';

const MOST_SESSIONS = 200;

/** The step, and so the answers, of the form before a session. */
export const stepBefore = (bookingId: string): string => hashId('before', bookingId);

async function readSessions(
  { db }: Dependencies,
  transaction: Transaction,
  member: Member,
  { startsOn }: Engagement,
): Promise<Session[]> {
  const theirs = bookings.in(db).where('memberId', '==', member.id).where('kind', '==', 'coaching');
  const { docs } = await transaction.get(
    theirs.where('start', '>=', dayStart(member, startsOn)).orderBy('start').limit(MOST_SESSIONS),
  );
  return docs
    .filter((one) => one.data().status === 'booked' && one.data().attendance !== 'missed')
    .map((one) => ({ id: one.id, stepId: stepBefore(one.id), start: one.data().start, end: one.data().end }));
}

/** Stores an engagement as it now stands, and tells the member of each step that has opened. It reads first. */
export async function advance(
  dependencies: Dependencies,
  transaction: Transaction,
  held: Held,
  wanted: Engagement,
): Promise<void> {
  const { clock, catalogue } = dependencies;
  const { id, member, engagement: before } = held;
  const [sessions, standings] = await Promise.all([
    readSessions(dependencies, transaction, member, wanted),
    readStandings(dependencies, member.id),
  ]);
  const engagement = asItStands(wanted, {
    member,
    now: clock.now(),
    sessions,
    titleOf: ({ kind, subject }) =>
      kind === 'action' ? undefined : subjectsFor(kind, catalogue).find((one) => one.id === subject)?.title,
    isLessonDone: (subject) =>
      lessonsIn(catalogue).some(
        (one) => one.id === subject && standings[one.courseId]?.completed.includes(one.lessonId),
      ),
  });
  held.store(engagement);

  const { wakesAt, steps, closedOn } = engagement;
  if (wakesAt && wakesAt.getTime() !== before?.wakesAt?.getTime())
    enqueue(dependencies, transaction, advanceEngagements, { memberId: member.id }, wakesAt);
  const wasOpen = new Set(before?.steps.filter(({ state }) => state !== 'ahead').map((step) => step.id));
  if (!closedOn && !member.suspended && steps.some((step) => step.state === 'open' && !wasOpen.has(step.id)))
    notify(dependencies, transaction, [member.id], {
      key: `engagement-${id}`,
      kind: 'action',
      title: 'The next step of your coaching is ready',
      href: paths.engagement,
    });
}

export async function advanceAll(
  dependencies: Dependencies,
  { id: memberId, engaged }: Pick<Member, 'id' | 'engaged'>,
): Promise<void> {
  if (!engaged.isOpen) return;
  const { db } = dependencies;
  for (const { id } of (await openEngagements(db, memberId).get()).docs)
    await db.runTransaction(async (transaction) => {
      if (!(await transaction.get(members.in(db).doc(memberId))).exists) return;
      const held = await holdEngagement(dependencies, transaction, memberId, id);
      if (held.engagement) await advance(dependencies, transaction, held, held.engagement);
    }, CONTENDED);
}

export const advanceEngagements = defineJob({
  name: 'advance-engagements',
  untilDone: true,
  payload: z.object({ memberId: z.string() }),
  async run(dependencies, { memberId }): Promise<void> {
    const member = (await members.in(dependencies.db).doc(memberId).get()).data();
    if (member) await advanceAll(dependencies, { ...member, id: memberId });
  },
});
