import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { leadRecords } from '../leads/collections.ts';
import { stopMarketing } from './results/stop-marketing.ts';

export const unsubscribeLead = defineRoute({
  endpoint: 'DELETE /api/admin/leads/{id}/consent',
  summary: 'Unsubscribe somebody who has asked staff to. Only they can undo it',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    const { db, clock } = dependencies;
    const reference = leadRecords.in(db).doc(params.id);
    const { email } = requireFound((await reference.get()).data(), 'lead');
    await stopMarketing(dependencies, { event: 'unsubscribed', email, at: clock.now(), source: 'Staff' });
    await db.runTransaction(async (transaction) =>
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'lead.unsubscribed',
        subject: reference.path,
      }),
    );
    return {};
  },
});
