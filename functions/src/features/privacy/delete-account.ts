import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { tallyOnLeaving } from '#domain/overview/tally.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { departures, members, staff } from '#platform/people.ts';
import { personSchema } from '#platform/personal-data/declare.ts';
import { erasePerson } from '#platform/personal-data/walk.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { ifNoUser, moveTotals, rereadMember } from '../account/public.ts';
import { personOf } from './export-data.ts';

export const eraseJob = defineJob({
  name: 'erase-member',
  untilDone: true,
  payload: personSchema,
  async run(dependencies, person) {
    await dependencies.auth.deleteUser(person.id).catch(ifNoUser);
    await erasePerson(dependencies, dependencies.inventory, person);
  },
});

/** The membership ends in this request, which calls no outside service. The job then removes everything else. */
export const deleteAccount = defineRoute({
  endpoint: 'DELETE /api/account',
  summary: 'Delete the account and all of its data, and end any subscription',
  access: 'member',
  recentSignIn: true,
  reply: z.object({ deleted: z.literal(true) }),
  async handle(dependencies, { caller: { id } }) {
    const { db, clock } = dependencies;
    const reference = members.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, id);
      if ((await transaction.get(staff.in(db).doc(id))).data()?.active) {
        throw new ApiError(
          'conflict',
          'This account is also on the staff. Ask the owner to deactivate that first.',
        );
      }
      transaction.delete(reference);
      transaction.create(departures.in(db).doc(id), { at: clock.now() });
      addToTotal(db, transaction, 'members', -1);
      moveTotals(dependencies, transaction, member.tally, tallyOnLeaving(member.tally));
      enqueue(dependencies, transaction, eraseJob, personOf(member));
      audit(dependencies, transaction, { actor: id, action: 'member.deleted', subject: reference.path });
    });
    return { deleted: true as const };
  },
});
