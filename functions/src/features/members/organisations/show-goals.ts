import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { reportWords, suggestionAfter } from '#domain/members/organisations/report-words.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireGoodStanding } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { companySeats, type Seat } from './collections.ts';

export async function requireHeld(
  { db }: Dependencies,
  transaction: Transaction,
  memberId: string,
  id: string,
  refusal = 'You no longer have this seat.',
): Promise<Omit<Seat, 'id'>> {
  const seat = (await transaction.get(companySeats.in(db).doc(id))).data();
  if (seat?.memberId !== memberId) throw new ApiError('not_found', refusal);
  return seat;
}

const suggestedAt = z.iso.datetime().describe('The time of the coach’s suggestion that this answers.');

const approvalSchema = withSeen({
  ...reportWords.shape,
  coachReads: z.boolean().default(false),
  suggestedAt: suggestedAt.optional(),
});

/** The one way in which words reach a company. They are sent whole, so nothing is approved unread. */
export const showGoals = defineRoute({
  endpoint: 'PUT /api/seats/{id}/goals',
  summary: 'Approve the goals and progress that a seat’s company may read. With no text, it is shown none',
  access: 'member',
  whileSuspended: true,
  params: idParams,
  body: approvalSchema,
  reply: done,
  handle(dependencies, { caller, params: { id }, body }) {
    const { db, clock } = dependencies;
    const { goals, progress, coachReads } = body;
    const words = { goals, progress };
    // Taking them back is always allowed.
    const isShown = Boolean(goals || progress);
    if (isShown) requireGoodStanding(caller);
    return db.runTransaction(async (transaction) => {
      const seat = await requireHeld(dependencies, transaction, caller.id, id);
      if (isShown) requireSeen(approvalSchema, { goals: seat.goals, progress: seat.progress }, body);
      transaction.set(companySeats.in(db).doc(id), {
        ...seat,
        ...words,
        approvedAt: isShown ? clock.now() : null,
        coachReads: isShown && coachReads,
        suggestion: suggestionAfter(seat.suggestion, words, body.suggestedAt),
      });
      return {};
    });
  },
});

export const declineSuggestion = defineRoute({
  endpoint: 'DELETE /api/seats/{id}/suggestion',
  summary: 'Turn down the words that the coach suggested for a report, and leave it as it is',
  access: 'member',
  params: idParams,
  query: z.object({ suggestedAt }),
  reply: done,
  handle(dependencies, { caller, params: { id }, query }) {
    const { db } = dependencies;
    return db.runTransaction(async (transaction) => {
      const seat = await requireHeld(dependencies, transaction, caller.id, id);
      const suggestion = suggestionAfter(seat.suggestion, seat, query.suggestedAt);
      transaction.update(companySeats.in(db).doc(id), { suggestion });
      return {};
    });
  },
});
