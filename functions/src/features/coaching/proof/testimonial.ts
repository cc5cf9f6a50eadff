import { isDeepStrictEqual } from 'node:util';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { praiseSchema } from '#domain/coaching/proof/testimonial.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { testimonials } from './collections.ts';
import { offerWords, withdrawWords } from './offered.ts';

export const offerTestimonial = defineRoute({
  endpoint: 'PUT /api/proof/testimonial',
  summary: 'Agree that this testimonial may be published',
  access: 'member',
  limit: { requests: 20, minutes: 60 },
  body: withSeen(praiseSchema.shape),
  reply: done,
  async handle(dependencies, { caller, body: { was, ...praise } }) {
    const { db, clock } = dependencies;
    const reference = testimonials.in(db).doc(caller.id);
    const whose = { kind: 'testimonial', memberId: caller.id } as const;
    await db.runTransaction(async (transaction) => {
      const before = (await transaction.get(reference)).data();
      if (isDeepStrictEqual(before?.praise, praise)) return;
      if (before) requireSeen(praiseSchema, before.praise, { ...praise, was });
      withdrawWords(dependencies, transaction, whose, before?.key);
      const key = offerWords(dependencies, transaction, whose);
      transaction.set(reference, { praise, key, consentedAt: clock.now() });
    });
    return {};
  },
});

export const withdrawTestimonial = defineRoute({
  endpoint: 'DELETE /api/proof/testimonial',
  summary: 'Withdraw consent to the testimonial, which deletes it and takes it off the site',
  access: 'member',
  reply: done,
  async handle(dependencies, { caller }) {
    const reference = testimonials.in(dependencies.db).doc(caller.id);
    await dependencies.db.runTransaction(async (transaction) => {
      const key = (await transaction.get(reference)).data()?.key;
      withdrawWords(dependencies, transaction, { kind: 'testimonial', memberId: caller.id }, key);
      transaction.delete(reference);
    });
    return {};
  },
});
