import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import { worthOf } from '#domain/members/offers/worth.ts';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { announceSale } from '#platform/sale-events.ts';
import type { FoundPayment } from '#providers/stripe/read-payments.ts';
import type { FoundSale } from '#providers/stripe/sales.ts';
import { setGrants } from '../account/change-access.ts';
import { enterPayment } from '../billing/books.ts';
import { payments, type PaymentRecord } from '../billing/collections.ts';
import { readLot, setCredits, type StoredLot } from '../credits/ledger.ts';
import { privateOffers, purchases, type Purchase } from './collections.ts';
import { followSale } from './follow-sale.ts';
import { lettersAbout } from './letters.ts';

type Books = Map<string, PaymentRecord>;

export async function readSalePayments(
  { db }: Dependencies,
  transaction: Transaction,
  id: string,
): Promise<Books> {
  const { docs } = await transaction.get(payments.in(db).where('sale.id', '==', id));
  return new Map(docs.map((payment) => [payment.id, payment.data()]));
}

/** Puts what Stripe has into the books, and gives all the sale's payments as they then are. */
export function enterSalePayments(
  dependencies: Dependencies,
  transaction: Transaction,
  books: Books,
  found: FoundPayment[],
  whose: Pick<PaymentRecord, 'sale' | 'memberId' | 'payer' | 'coachId' | 'mode'>,
): PaymentRecord[] {
  const after = new Map(books);
  const changed: string[] = [];
  for (const [id, copied] of new Map([
    ...books,
    ...found.map(({ id, ...payment }) => [id, payment] as const),
  ])) {
    const stored = books.get(id);
    // A refund is never undone, so the larger figure is the later one.
    const refunded = Math.max(copied.refunded, stored?.refunded ?? 0);
    const payment = {
      ...copied,
      ...whose,
      refunded,
      plan: null,
      coachId: stored ? stored.coachId : whose.coachId,
    };
    if (enterPayment(dependencies, transaction, id, stored, payment)) changed.push(id);
    after.set(id, payment);
  }
  if (changed.length > 0) announceBooks(dependencies, transaction, whose.memberId, changed);
  return [...after.values()];
}

export function saleOf(id: string, { terms }: Purchase): PaymentRecord['sale'] {
  return { kind: 'offer', id, item: terms.offerId, name: terms.name };
}

function fulfil(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  purchase: Purchase,
  { member, lot }: { member: Member; lot: StoredLot | undefined },
): void {
  const { terms, payBy, paidAt, createdAt, buyer } = purchase;
  const start = { paidAt: paidAt ?? createdAt, timeZone: buyer.timeZone };
  const { sessions: total, expiresAt, grants } = worthOf(terms, payBy, purchase, start);
  setGrants(dependencies, transaction, member, id, grants, 'system');
  const {
    name,
    gives: { sessionType },
  } = terms;
  setCredits(dependencies, transaction, lot, {
    id,
    holderId: member.id,
    memberId: member.id,
    name,
    sessionType,
    total,
    expiresAt,
  });
}

interface Copy {
  sale: FoundSale | undefined;
  memberId: string | null;
  /** It was made in test mode, and the site has gone live. */
  wasATest: boolean;
}

/** The money, the grants, the credits and the letters change together, or not at all. */
export async function storeSale(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: Purchase,
  { sale, memberId, wasATest }: Copy,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const reference = purchases.in(db).doc(id);
  const stored = memberId ? (await transaction.get(members.in(db).doc(memberId))).data() : undefined;
  // They are being erased, which closes the purchase.
  if (memberId && !stored) return;
  const member = stored && memberId ? { ...stored, id: memberId } : undefined;
  const books = await readSalePayments(dependencies, transaction, id);
  const lot = await readLot(dependencies, transaction, id);
  const offer =
    before.privateOfferId && (await transaction.get(privateOffers.in(db).doc(before.privateOfferId)));

  if (wasATest) {
    if (member)
      fulfil(dependencies, transaction, id, { ...before, paid: 0, isStopped: true }, { member, lot });
    transaction.delete(reference);
    return announceSale(dependencies, transaction, 'onPurchase', id);
  }
  const { name, email } = member ?? before.buyer;
  const paid = enterSalePayments(dependencies, transaction, books, sale?.payments ?? [], {
    sale: saleOf(id, before),
    memberId,
    payer: { name, email },
    coachId: (before.host ?? member)?.coachId ?? null,
    mode: before.mode,
  });
  const purchase = followSale({ ...before, memberId }, sale, paid, {
    now: clock.now(),
    ...catalogue.pricing,
  });
  transaction.set(reference, { ...purchase, revision: before.revision + 1 });
  if (member && purchase.state === 'paid') fulfil(dependencies, transaction, id, purchase, { member, lot });
  if (offer && purchase.state === 'paid' && offer.get('purchaseId') === id) transaction.delete(offer.ref);

  const isFound = Boolean(member) && [...books.values()].some((payment) => payment.memberId === null);
  const refunded =
    paid.reduce((sum, one) => sum + one.refunded, 0) -
    [...books.values()].reduce((sum, one) => sum + one.refunded, 0);
  for (const letter of lettersAbout(dependencies, transaction, {
    before,
    purchase,
    member,
    isFound,
    refunded,
  }))
    queueLetter(dependencies, transaction, letter);
  const news = ({ state, paid, returned, isStopped }: Purchase): unknown => [
    state,
    paid,
    returned,
    isStopped,
  ];
  if (isFound || !isDeepStrictEqual(news(before), news(purchase)))
    announceSale(dependencies, transaction, 'onPurchase', id);
}
