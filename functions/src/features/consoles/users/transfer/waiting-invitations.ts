import type { Firestore, Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { inviteMember } from '#functions/features/members/public.ts';
import { countOf } from '#platform/attention.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';

const AT_ONCE = 25;

/** Somebody who has found their own way in needs none, and a suspended member's waits until they are restored. */
export function uninvited(db: Firestore): Query<Omit<Member, 'id'>> {
  return members
    .in(db)
    .where('awaitsInvitation', '==', true)
    .where('emailVerified', '==', false)
    .where('suspended', '==', false);
}

const waitingView = z.object({ waiting: z.int() });

export const countInvitations = defineRoute({
  endpoint: 'GET /api/admin/imports/invitations',
  summary: 'How many members were brought over, and have yet to be invited',
  access: 'admin',
  reply: waitingView,
  handle: async ({ db }) => ({ waiting: await countOf(uninvited(db)) }),
});

export const sendInvitations = defineRoute({
  endpoint: 'POST /api/admin/imports/invitations',
  summary: `Invite the next ${AT_ONCE} of those who were brought over. Nobody is invited twice`,
  access: 'admin',
  reply: waitingView,
  async handle(dependencies, { caller }) {
    const { db } = dependencies;
    requireEmailOn(dependencies);
    await db.runTransaction(async (transaction) => {
      for (const member of (await transaction.get(uninvited(db).limit(AT_ONCE))).docs) {
        inviteMember(dependencies, transaction, { ...member.data(), id: member.id });
        audit(dependencies, transaction, {
          actor: caller.id,
          action: 'member.invited',
          subject: member.ref.path,
        });
      }
    });
    return { waiting: await countOf(uninvited(db)) };
  },
});
