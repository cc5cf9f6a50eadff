import type * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { addNotice, rereadMember } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { requireClient } from '../coaching/require-client.ts';
import { recaps } from './collections.ts';
import { clientSession, requireSession } from './read-session.ts';

const recapBody = withSeen({ text: paragraphs('The recap') });

export async function shareRecap(
  dependencies: Dependencies,
  actor: string,
  { id, sessionId }: z.output<typeof clientSession>,
  sent: z.output<typeof recapBody>,
): Promise<Done> {
  const { db, clock } = dependencies;
  const { text } = sent;
  await requireSession(dependencies, id, sessionId);
  const reference = recaps.in(db, id).doc(sessionId);
  await db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, id);
    const before = (await transaction.get(reference)).data();
    // Before the comparison, whose refusal would quote it.
    if (before && !reachesCoach(member, before.sharedAt))
      throw new ApiError('conflict', 'An earlier coach wrote the recap of this session.');
    if ((before?.text ?? '') === text) return;
    if (before) requireSeen(recapBody, before, sent);
    else
      await addNotice(dependencies, transaction, member, {
        key: `recap-${sessionId}`,
        kind: 'action',
        title: 'Your coach has shared a recap of your session',
        href: paths.session(sessionId),
      });
    if (text) transaction.set(reference, { text, sharedAt: before?.sharedAt ?? clock.now() });
    else transaction.delete(reference);
    const action = text ? 'client.recap-shared' : 'client.recap-withdrawn';
    audit(dependencies, transaction, { actor, action, subject: members.in(db).doc(id).path });
  });
  return {};
}

export const shareRecapRoute = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/sessions/{sessionId}/recap',
  summary: 'Share a session’s recap with the client, change it, or take it back with an empty text',
  access: 'coach',
  params: clientSession,
  body: recapBody,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await requireClient(dependencies, caller, params.id);
    return shareRecap(dependencies, caller.id, params, body);
  },
});
