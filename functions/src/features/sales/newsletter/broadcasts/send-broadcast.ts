import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { countAudience } from './audience.ts';
import { broadcastRecords, broadcastSchema, draftSchema } from './collections.ts';
import { deliverBroadcast } from './deliver.ts';

export const listBroadcasts = defineRoute({
  endpoint: 'GET /api/admin/broadcasts',
  summary: 'Broadcasts and their progress, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    broadcastSchema
      .omit({ cursor: true, run: true, stalledSince: true })
      .extend({ id: z.string(), waiting: z.int() }),
  ),
  async handle({ db }, { query }) {
    const page = await readPage(broadcastRecords.in(db), 'createdAt', query);
    return { ...page, items: page.items.map((one) => ({ ...one, waiting: one.waiting.length })) };
  },
});

export const sendBroadcast = defineRoute({
  endpoint: 'PUT /api/admin/broadcasts/{id}',
  summary: 'Start sending a broadcast. The same id again sends nothing more.',
  access: 'admin',
  params: idParams,
  body: draftSchema,
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db, clock } = dependencies;
    requireEmailOn(dependencies);
    const reference = broadcastRecords.in(db).doc(id);
    const audience = await countAudience(dependencies, body.segment);
    await db.runTransaction(async (transaction) => {
      if ((await transaction.get(reference)).exists) return;
      if (audience === 0)
        throw new ApiError('conflict', 'Nobody in this segment has agreed to marketing email.');
      const progress = {
        audience,
        sent: 0,
        refused: 0,
        waiting: [],
        cursor: null,
        run: 1,
        problem: null,
        stalledSince: null,
      };
      transaction.create(reference, { ...body, ...progress, status: 'sending', createdAt: clock.now() });
      enqueue(dependencies, transaction, deliverBroadcast, { id, run: 1 });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'broadcast.started',
        subject: reference.path,
        details: { segment: body.segment, audience },
      });
    });
    return {};
  },
});

export const pauseBroadcast = defineRoute({
  endpoint: 'PATCH /api/admin/broadcasts/{id}',
  summary: 'Pause a broadcast, or carry on from where it stopped',
  access: 'admin',
  params: idParams,
  body: z.object({ status: z.enum(['paused', 'sending']) }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { status } }) {
    const reference = broadcastRecords.in(dependencies.db).doc(id);
    await dependencies.db.runTransaction(async (transaction) => {
      const broadcast = requireFound((await transaction.get(reference)).data(), 'broadcast');
      if (broadcast.status === status) return;
      if (broadcast.status === 'sent')
        throw new ApiError('conflict', 'This broadcast has already been sent.');
      const resumes = status === 'sending';
      const run = broadcast.run + Number(resumes);
      transaction.set(reference, { ...broadcast, status, run, problem: null, stalledSince: null });
      if (resumes) enqueue(dependencies, transaction, deliverBroadcast, { id, run });
      const action = resumes ? 'broadcast.resumed' : 'broadcast.paused';
      audit(dependencies, transaction, { actor: caller.id, action, subject: reference.path });
    });
    return {};
  },
});
