import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { stageOf, standingOf } from '#domain/members/organisations/order.ts';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { issueInvoice, readInvoice, type FoundInvoice } from '#providers/stripe/invoices.ts';
import { enterPayment } from '../billing/books.ts';
import { payments } from '../billing/collections.ts';
import { isLeftFromTesting } from '../billing/mode.ts';
import { companies, companyOrders, readOne, type Company, type Order } from './collections.ts';
import { invoiceLine, lettersAbout, ownerLetter } from './order-letters.ts';
import { tendCompanyJob } from './tend-jobs.ts';

const MAX_TRIES = 8;

type Copy = (FoundInvoice & { id: string }) | { refused: string } | 'only-a-test';

async function fetchCopy(dependencies: Dependencies, company: Company, order: Order): Promise<Copy> {
  const { stripe, catalogue } = dependencies;
  if (isLeftFromTesting(stripe, order.mode)) return 'only-a-test';
  const issued =
    order.invoice ??
    (await issueInvoice(stripe, {
      ...order,
      company,
      key: hashId(order.id, +order.createdAt),
      description: invoiceLine(dependencies, order),
      collectVat: catalogue.pricing.collectVat,
    }));
  if ('refused' in issued) return issued;
  const invoice = await readInvoice(stripe, issued.id);
  if (invoice) return { ...invoice, id: issued.id };
  // A wrong key must not cost real people their seats.
  if (order.mode === 'live')
    throw new Error(`Stripe has no invoice ${issued.id}. Is STRIPE_SECRET_KEY for the right account?`);
  return 'only-a-test';
}

function storeOrder(
  dependencies: Dependencies,
  transaction: Transaction,
  before: Order,
  changes: Partial<Order>,
): Order {
  const { db, clock } = dependencies;
  const order = { ...before, ...changes, revision: before.revision + 1 };
  const { companyId, lineId } = order;
  transaction.set(companyOrders.in(db).doc(order.id), order);
  const touchesSeats = stageOf(order, clock.now()) !== stageOf(before, clock.now());
  if (order.standing !== before.standing)
    enqueue(dependencies, transaction, tendCompanyJob, { companyId, lineId: touchesSeats ? lineId : null });
  return order;
}

async function storeCopy(
  dependencies: Dependencies,
  transaction: Transaction,
  before: Order,
  copy: Copy,
): Promise<void> {
  const { db, clock } = dependencies;
  const company = await readOne(companies.in(db).doc(before.companyId), 'company', transaction);
  if (copy === 'only-a-test') {
    // `settleModesJob` takes its payments out of the books.
    storeOrder(dependencies, transaction, before, {
      standing: 'void',
      invoice: null,
      paidOutside: null,
      mode: 'unknown',
    });
    return;
  }
  if ('refused' in copy) {
    transaction.delete(companyOrders.in(db).doc(before.id));
    const subject = `Stripe refused an invoice to ${company.name}`;
    return queueLetter(
      dependencies,
      transaction,
      ownerLetter(dependencies, company, subject, `Nothing was sold. ${copy.refused}`),
    );
  }

  const known = await Promise.all(copy.payments.map(({ id }) => transaction.get(payments.in(db).doc(id))));
  const changed = copy.payments.filter(({ id, ...payment }, index) =>
    enterPayment(dependencies, transaction, id, known[index]?.data(), {
      ...payment,
      sale: { kind: 'company', id: before.id, item: company.id, name: company.name },
      plan: before.plan,
      coachId: null,
      memberId: null,
      payer: { name: company.name, email: company.billingEmail },
      mode: before.mode,
    }),
  );
  if (changed.length > 0)
    announceBooks(
      dependencies,
      transaction,
      null,
      changed.map(({ id }) => id),
    );

  const { id, number, url, paidOutside: amount, paidAt } = copy;
  const order = storeOrder(dependencies, transaction, before, {
    invoice: { id, number, url },
    standing: standingOf(copy, before.dueAt, clock.now()),
    paidOutside: amount > 0 && paidAt ? { amount, at: paidAt } : null,
    refunded: copy.payments.reduce((sum, { refunded }) => sum + refunded, 0),
  });
  for (const letter of lettersAbout(dependencies, company, order, before))
    queueLetter(dependencies, transaction, letter);
}

/**
 * Issues an order's invoice if it has none, and copies its state from Stripe. Events only prompt this, so their
 * order and number do not matter. If another copy was stored meanwhile, either might be the older, so it fetches
 * again. An order whose invoice Stripe refuses is dropped, and this gives Stripe's reason.
 */
export async function syncOrder(dependencies: Dependencies, id: string): Promise<string | undefined> {
  const { db } = dependencies;
  const reference = companyOrders.in(db).doc(id);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const order = (await reference.get()).data();
    if (!order || (order.standing === 'void' && !order.invoice)) return undefined;
    const company = await readOne(companies.in(db).doc(order.companyId), 'company');
    const copy = await fetchCopy(dependencies, company, { ...order, id });
    const isStored = await db.runTransaction(async (transaction) => {
      const latest = (await transaction.get(reference)).data();
      if (latest?.revision !== order.revision) return false;
      await storeCopy(dependencies, transaction, { ...latest, id }, copy);
      return true;
    });
    if (isStored) return typeof copy === 'object' && 'refused' in copy ? copy.refused : undefined;
  }
  throw new ApiError('unavailable', 'This order is being updated. Please try again in a moment.');
}
