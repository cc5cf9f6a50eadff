import type { Firestore } from 'firebase-admin/firestore';
import { sourceOf } from '#domain/consoles/overview/source.ts';
import { countsOfTaking, takingSchema } from '#domain/consoles/overview/takings.ts';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { localDate } from '#domain/time/calendar.ts';
import { payments, paymentsOf } from '#functions/features/members/public.ts';
import { leadRecords } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { recount } from './monthly-counts.ts';

/** Keyed by the payment's id. Like the payment, it outlasts the member. */
export const takings = defineCollection('takings', takingSchema);

/** Undefined if the member has gone. */
async function readSource(db: Firestore, memberId: string): Promise<string | null | undefined> {
  // Leads first: an erasure takes them after the member, so one who is still there has lost none.
  const { docs } = await leadRecords.in(db).where('memberId', '==', memberId).get();
  const member = (await members.in(db).doc(memberId).get()).data();
  const leads = docs.map((lead) => ({ ...lead.data().origin, createdAt: lead.data().createdAt }));
  return member && sourceOf(member, leads);
}

export async function countTakings({ db, catalogue }: Dependencies, paymentIds: string[]): Promise<void> {
  for (const id of paymentIds) {
    await recount(db, { records: takings, countsOf: countsOfTaking }, id, async (before) => {
      const payment = (await payments.in(db).doc(id).get()).data();
      if (!payment) return undefined;
      const { amount, currency, paidAt, memberId } = payment;
      const [{ amount: kept }] = amountsKept([payment], currency);
      const source = memberId ? await readSource(db, memberId) : undefined;
      return {
        date: localDate(paidAt, catalogue.site.timeZone),
        currency,
        kept,
        returned: amount - kept,
        source: source === undefined ? (before?.source ?? null) : source,
      };
    });
  }
}

/** A member who proves their address is joined to their lead, which may say where they came from. */
export async function countTakingsOf(dependencies: Dependencies, member: { id: string }): Promise<void> {
  const { docs } = await paymentsOf(dependencies.db, member.id).get();
  await countTakings(
    dependencies,
    docs.map(({ id }) => id),
  );
}
