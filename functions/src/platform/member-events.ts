import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from './dependencies.ts';
import { defineJob, enqueue, type Job } from './jobs/job.ts';
import { members } from './people.ts';

const eventSchema = z.object({
  event: z.enum([
    'enrolled',
    /** The member has proved that `email` is theirs: at sign-up, later, or on changing it. */
    'emailVerified',
    /** They switched `notifications.marketing`. It counts as a confirmed opt-in only with `emailVerified`. */
    'marketingChanged',
    /** Their stored membership changed, or their trial ran out. The end of a grace period is not announced. */
    'membershipChanged',
    /** Staff suspended or restored them. */
    'suspensionChanged',
    /** Somebody else now coaches them, because staff said so or their coach was deactivated. */
    'coachChanged',
    /** They deleted their Polar data or their check-ins, so whatever quotes those must go too. */
    'healthDataDeleted',
    /** One was booked, moved, cancelled or marked. Like the next, it is announced only while they have an engagement. */
    'sessionsChanged',
    'lessonFinished',
  ]),
  memberId: z.string(),
});

type MemberEvent = z.output<typeof eventSchema>;

/** Each runs in a job, at least once and in no set order, and is given the member as they are by then. */
export type MemberReactions = Partial<
  Record<MemberEvent['event'], (dependencies: Dependencies, member: Member) => Promise<void>>
>;

export function memberEventJob(reactions: MemberReactions[]): Job<MemberEvent> {
  return defineJob({
    name: 'member-event',
    payload: eventSchema,
    async run(dependencies, { event, memberId }) {
      const member = (await members.in(dependencies.db).doc(memberId).get()).data();
      if (!member) return;
      const failures: unknown[] = [];
      for (const feature of reactions) {
        await feature[event]?.(dependencies, { ...member, id: memberId }).catch((error: unknown) =>
          failures.push(error),
        );
      }
      if (failures.length > 0) throw failures[0];
    },
  });
}

/** Tells every feature's `onMember`, if the transaction commits. */
export function announce(
  dependencies: Dependencies,
  transaction: Transaction,
  event: MemberEvent['event'],
  memberId: string,
): void {
  enqueue(dependencies, transaction, memberEventJob([]), { event, memberId });
}
