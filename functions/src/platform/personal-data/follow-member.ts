import * as z from 'zod';
import { defineJob } from '../jobs/job.ts';
import { members } from '../people.ts';
import { erasePerson, movePerson } from './walk.ts';

/**
 * Takes a member's records from an address that they have given up to the one that they have now, so that the
 * records stay theirs and the next holder of the address finds none.
 */
export const followMember = defineJob({
  name: 'follow-member',
  untilDone: true,
  payload: z.object({ memberId: z.string(), from: z.string(), proved: z.boolean(), until: z.date() }),
  async run(dependencies, { proved, ...left }) {
    const { db, inventory } = dependencies;
    const member = (await members.in(db).doc(left.memberId).get()).data();
    if (member?.email === left.from) return;
    if (member && proved && !member.emailVerified) throw new Error('The new address is not yet confirmed.');
    // If they have left since, theirs are first set apart from whatever a later holder has made.
    const to = member?.email ?? `${left.memberId}@deleted.invalid`;
    await movePerson(dependencies, inventory, { ...left, to }, proved);
    if (!member) await erasePerson(dependencies, inventory, { id: left.memberId, verifiedEmail: to });
  },
});
