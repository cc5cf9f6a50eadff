import { randomUUID } from 'node:crypto';
import { listedTypes } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Member } from '#domain/members/account/member.ts';
import { bookings } from '#functions/features/calendar/booking/collections.ts';
import { cancelSession } from '#functions/features/calendar/one-to-ones/cancel.ts';
import { freeWithAny, hostsFor } from '#functions/features/calendar/one-to-ones/hosts.ts';
import { bookMemberSession } from '#functions/features/calendar/one-to-ones/place-session.ts';
import { payToBook } from '#functions/features/calendar/pay-to-book/checkout.ts';
import { settleHold } from '#functions/features/calendar/pay-to-book/settle.ts';
import { giveCredits } from '#functions/features/members/credits/by-hand.ts';
import { syncPurchase } from '#functions/features/members/offers/sync-purchase.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { paySale } from '../stripe/sales.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { find } from '../stripe/state.ts';
import { daysAgo } from './days-ago.ts';

/**
 * The member paid to book a session, cancelled it in time, and booked another time with the credit that came back.
 * They were also given two credits, which their coach can book with.
 */
export async function seedPaidSession(
  dependencies: Dependencies,
  stripe: StripeStandIn,
  member: Member,
): Promise<void> {
  const { db, catalogue } = dependencies;
  const gift = { name: `From ${catalogue.site.name}`, sessionType: null, total: 2, expiresAt: null };
  await db.runTransaction(async (transaction) =>
    giveCredits(
      daysAgo(dependencies, 9),
      transaction,
      randomUUID(),
      { ...gift, holderId: member.id },
      'Sample: for speaking at our event',
    ),
  );

  // The plan would pay for the second booking of a type that takes any credit.
  const type = listedTypes(catalogue).find(({ price, credit }) => price !== null && !credit);
  if (!type?.price) return;
  const slots = await freeWithAny(dependencies, await hostsFor(dependencies, type, member));
  const [first, second] = slots.slice(slots.length / 2).map(({ start }) => start.toISOString());
  if (!first || !second) return;

  const answers = type.questions.map(({ question }) => ({ question, answer: 'A sample answer.' }));
  const form = { type: type.id, answers };
  const order = { ...form, start: first, amount: type.price, token: randomUUID() };
  const { id, url } = await payToBook(dependencies, member, order);
  paySale(stripe, find(stripe.state.sales, url.split('/').at(-1)), 'good');
  await syncPurchase(dependencies, id);
  await settleHold(dependencies, id);

  for (const booked of (await bookings.in(db).where('lotId', '==', id).get()).docs)
    await db.runTransaction((transaction) =>
      cancelSession(dependencies, transaction, member.id, booked.id, { why: '' }),
    );
  await bookMemberSession(dependencies, member, randomUUID(), { ...form, kind: 'coaching', start: second });
}
