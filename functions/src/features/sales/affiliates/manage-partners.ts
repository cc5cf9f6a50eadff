import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { commissionPercent } from '#domain/members/billing/pricing-schema.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { partners, partnerSchema } from './collections.ts';
import { endedLetter, rateLetter } from './letters.ts';

export const listPartners = defineRoute({
  endpoint: 'GET /api/admin/partners',
  summary: 'Partners with their sign-ups and earnings, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(partnerSchema.omit({ marks: true }).extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(partners.in(db), 'since', query),
});

export const changeRate = defineRoute({
  endpoint: 'PUT /api/admin/partners/{id}/rate',
  summary: 'Change a partner’s rate, for payments from now on',
  access: 'admin',
  params: idParams,
  body: z.object({ percent: commissionPercent }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { percent } }) {
    const { db } = dependencies;
    const reference = partners.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const partner = requireFound((await transaction.get(reference)).data(), 'partner');
      if (partner.endedAt) throw new ApiError('conflict', 'This partnership has ended.');
      if (partner.percent === percent) return;
      transaction.set(reference, { ...partner, percent });
      queueLetter(dependencies, transaction, rateLetter(dependencies, id, { ...partner, percent }));
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'partner.rate-changed',
        subject: members.in(db).doc(id).path,
        details: { percent },
      });
    });
    return {};
  },
});

/** They keep their page, to see what they are still owed. */
export const endPartnership = defineRoute({
  endpoint: 'POST /api/admin/partners/{id}/end',
  summary: 'End a partnership. What has been earned is still owed',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    const { db, clock } = dependencies;
    const reference = partners.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const partner = requireFound((await transaction.get(reference)).data(), 'partner');
      if (partner.endedAt) return;
      transaction.set(reference, { ...partner, endedAt: clock.now() });
      queueLetter(dependencies, transaction, endedLetter(dependencies, id, partner));
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'partner.ended',
        subject: members.in(db).doc(id).path,
      });
    });
    return {};
  },
});
