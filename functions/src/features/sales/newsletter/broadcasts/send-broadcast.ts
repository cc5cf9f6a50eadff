import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { idParams } from '#platform/store/records.ts';
import { countAudience } from '../segments/audience.ts';
import { requireRevision, seenRevision } from '../writing/revision.ts';
import { requirePostalAddress, templateOf } from '../writing/template.ts';
import { broadcastRecords, draftSchema } from './collections.ts';
import { deliverBroadcast } from './deliver.ts';

const NOT_BEGUN = {
  sent: 0,
  refused: 0,
  waiting: [],
  cursor: null,
  problem: null,
  stalledSince: null,
  heldUntil: null,
};

const ACTIONS = { draft: 'broadcast.saved', scheduled: 'broadcast.scheduled', sending: 'broadcast.started' };

async function futureMoment({ clock, catalogue }: Dependencies, at: string | undefined): Promise<Date> {
  const { momentAt } = await import('#domain/time/wall-clock.ts');
  const moment = at && momentAt(at.slice(0, 10), at.slice(11, 16), catalogue.site.timeZone);
  if (moment && moment > clock.now()) return moment;
  const message = 'Choose a time that is still to come';
  throw new ApiError('invalid', message, { at: message });
}

export const sendBroadcast = defineRoute({
  endpoint: 'PUT /api/admin/broadcasts/{id}',
  summary: 'Send a broadcast, schedule it, or save it as a draft. The same id again sends nothing more.',
  access: 'admin',
  params: idParams,
  body: draftSchema.extend({
    status: z.enum(['draft', 'scheduled', 'sending']).default('sending'),
    at: z.iso
      .datetime({ local: true, error: 'Choose a day and a time' })
      .optional()
      .describe('On the site’s own clock'),
    revision: seenRevision,
  }),
  reply: z.object({ revision: z.int() }),
  async handle(dependencies, { caller, params: { id }, body: { status, at, revision: seen, ...draft } }) {
    const { db, clock } = dependencies;
    if (status !== 'draft') {
      requireEmailOn(dependencies);
      requirePostalAddress(dependencies);
      await templateOf(dependencies, draft);
    }
    const sendAt =
      status === 'draft' ? null : status === 'sending' ? clock.now() : await futureMoment(dependencies, at);
    const audience = await countAudience(dependencies, draft);
    const reference = broadcastRecords.in(db).doc(id);

    return db.runTransaction(async (transaction) => {
      const before = (await transaction.get(reference)).data();
      const isSame = before && isDeepStrictEqual(draftSchema.parse(before), draft);
      if (before && before.status !== 'draft') {
        const isRepeat =
          before.status === 'scheduled' ? Number(before.sendAt) === Number(sendAt) : status === 'sending';
        if (isSame && isRepeat) return before;
        const state = before.status === 'scheduled' ? 'is already scheduled' : 'has already gone out';
        throw new ApiError(
          'conflict',
          `This broadcast ${state}, as it was written then. You will find it in the list.`,
        );
      }
      if (!isSame) requireRevision(before, seen);
      if (status === 'sending' && audience === 0)
        throw new ApiError('conflict', 'Nobody in this segment has agreed to marketing email.');

      const [run, revision] = [(before?.run ?? 0) + 1, (before?.revision ?? 0) + 1];
      transaction.set(reference, {
        ...draft,
        ...NOT_BEGUN,
        status,
        audience,
        sendAt,
        run,
        revision,
        createdAt: clock.now(),
      });
      if (sendAt) enqueue(dependencies, transaction, deliverBroadcast, { id, run }, sendAt);
      const details = { segment: draft.segment, audience };
      audit(dependencies, transaction, {
        actor: caller.id,
        action: ACTIONS[status],
        subject: reference.path,
        details,
      });
      return { revision };
    });
  },
});
