import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { broadcastRecords, type Broadcast } from './collections.ts';
import { deliverBroadcast } from './deliver.ts';

/** By the status that it leads to. */
const MOVES = {
  paused: { from: ['sending'], action: 'broadcast.paused' },
  sending: { from: ['paused'], action: 'broadcast.resumed' },
  stopped: { from: ['sending', 'paused'], action: 'broadcast.stopped' },
  draft: { from: ['scheduled'], action: 'broadcast.unscheduled' },
};

const WHY_NOT: Record<Broadcast['status'], string> = {
  draft: 'This broadcast is a draft.',
  scheduled: 'This broadcast has yet to begin.',
  sending: 'This broadcast has already begun. You can still pause it.',
  paused: 'This broadcast has already begun, and is paused.',
  sent: 'This broadcast has already been sent.',
  stopped: 'This broadcast was stopped for good.',
};

export const steerBroadcast = defineRoute({
  endpoint: 'PATCH /api/admin/broadcasts/{id}',
  summary: 'Pause a broadcast, carry on with it, stop it for good, or make a scheduled one a draft again',
  access: 'admin',
  params: idParams,
  body: z.object({ status: z.enum(['paused', 'sending', 'stopped', 'draft']) }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { status } }) {
    const reference = broadcastRecords.in(dependencies.db).doc(id);
    const { from, action } = MOVES[status];
    await dependencies.db.runTransaction(async (transaction) => {
      const broadcast = requireFound((await transaction.get(reference)).data(), 'broadcast');
      if (broadcast.status === status) return;
      if (!from.includes(broadcast.status)) throw new ApiError('conflict', WHY_NOT[broadcast.status]);
      const run = broadcast.run + Number(status === 'sending');
      const sendAt = status === 'draft' ? null : broadcast.sendAt;
      transaction.set(reference, {
        ...broadcast,
        status,
        run,
        sendAt,
        problem: null,
        stalledSince: null,
        heldUntil: null,
      });
      if (status === 'sending') enqueue(dependencies, transaction, deliverBroadcast, { id, run });
      audit(dependencies, transaction, { actor: caller.id, action, subject: reference.path });
    });
    return {};
  },
});

export const deleteBroadcast = defineRoute({
  endpoint: 'DELETE /api/admin/broadcasts/{id}',
  summary: 'Delete a draft',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    const reference = broadcastRecords.in(dependencies.db).doc(id);
    await dependencies.db.runTransaction(async (transaction) => {
      const broadcast = (await transaction.get(reference)).data();
      if (!broadcast) return;
      if (broadcast.status !== 'draft') throw new ApiError('conflict', 'Only a draft can be deleted.');
      transaction.delete(reference);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'broadcast.deleted',
        subject: reference.path,
      });
    });
    return {};
  },
});
