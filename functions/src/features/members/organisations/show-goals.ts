import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { LONGEST_GOALS } from '#domain/members/organisations/labels.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { requireGoodStanding } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { companySeats } from './collections.ts';

const goalsSchema = withSeen({ goals: paragraphs('Your goals', LONGEST_GOALS) });

export const showGoals = defineRoute({
  endpoint: 'PUT /api/seats/{id}/goals',
  summary: 'Write the goals that a seat’s company may read. With no text, it is shown none',
  access: 'member',
  whileSuspended: true,
  params: idParams,
  body: goalsSchema,
  reply: done,
  handle({ db }, { caller, params: { id }, body }) {
    const { goals } = body;
    // Taking them back is always allowed.
    if (goals) requireGoodStanding(caller);
    const reference = companySeats.in(db).doc(id);
    return db.runTransaction(async (transaction) => {
      const seat = (await transaction.get(reference)).data();
      if (seat?.memberId !== caller.id) throw new ApiError('not_found', 'You no longer have this seat.');
      if (goals) requireSeen(goalsSchema, { goals: seat.goals }, body);
      transaction.update(reference, { goals });
      return {};
    });
  },
});
