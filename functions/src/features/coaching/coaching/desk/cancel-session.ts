import * as z from 'zod';
import { paragraphs } from '#domain/text/fields.ts';
import { cancelSession } from '#functions/features/calendar/public.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams, recordId } from '#platform/store/records.ts';
import { requireClient } from '../require-client.ts';

export const cancelClientSession = defineRoute({
  endpoint: 'POST /api/admin/clients/{id}/sessions/{sessionId}/cancel',
  summary: 'Cancel a client’s session, and tell them why',
  access: 'coach',
  params: idParams.extend({ sessionId: recordId }),
  body: z.object({ reason: paragraphs('The reason') }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    const { db } = dependencies;
    const { id } = await requireClient(dependencies, caller, params.id);
    await db.runTransaction(async (transaction) => {
      if (await cancelSession(dependencies, transaction, id, params.sessionId, { why: body.reason }))
        audit(dependencies, transaction, {
          actor: caller.id,
          action: 'client.session-cancelled',
          subject: members.in(db).doc(id).path,
        });
    });
    return {};
  },
});
