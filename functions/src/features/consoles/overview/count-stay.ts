import { countsOfStay } from '#domain/consoles/overview/retention.ts';
import { stayOf, stayOnLeaving, staySchema } from '#domain/consoles/overview/stay.ts';
import { localDate } from '#domain/time/calendar.ts';
import { paymentsOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { moveCounts, recount } from './monthly-counts.ts';

/** Keyed by the member's id. */
export const stays = defineCollection('stays', staySchema);

export function countStay({ db, clock, catalogue }: Dependencies, { id }: { id: string }): Promise<void> {
  return recount(db, { records: stays, countsOf: countsOfStay }, id, async (before) => {
    const [stored, paid] = await Promise.all([members.in(db).doc(id).get(), paymentsOf(db, id).get()]);
    const member = stored.data();
    // Their erasure closes it.
    if (!member) return before;
    const payments = paid.docs.map((payment) => payment.data());
    return stayOf(before, member, payments, { now: clock.now(), timeZone: catalogue.site.timeZone });
  });
}

export const personalStay = personal(stays, {
  find: (db, { id }) => stays.in(db).doc(id),
  erase({ db, clock, catalogue }, transaction, snapshot) {
    const [stay, today] = [snapshot.data(), localDate(clock.now(), catalogue.site.timeZone)];
    moveCounts(db, transaction, countsOfStay(stay), countsOfStay(stayOnLeaving(stay, today)));
    transaction.delete(snapshot.ref);
  },
});
