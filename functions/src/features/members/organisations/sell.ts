import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { saleSchema, termsOf, type Sale } from '#domain/members/organisations/sale.ts';
import { stageOf, termsSchema, type Terms } from '#domain/members/organisations/order.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { companyCustomer, saveDetails } from '#providers/stripe/company-customer.ts';
import { isLeftFromTesting, modeOf } from '../billing/mode.ts';
import { companies, companyOrders, ordersOf, readAll, readOne, uuid, type Order } from './collections.ts';
import { copyOrderJob } from './copy-jobs.ts';
import { syncOrder } from './sync-order.ts';
import { tendCompanyJob } from './tend-jobs.ts';

/** The company's one customer at Stripe, with its details as they now are. */
async function openCustomer({ db, stripe }: Dependencies, companyId: string): Promise<string> {
  const reference = companies.in(db).doc(companyId);
  const company = await readOne(reference, 'company');
  const { customer } = company;
  const known = customer && !isLeftFromTesting(stripe, customer.mode) ? customer.id : null;
  const id = await companyCustomer(stripe, company, known);
  if (id !== known) await reference.update({ customer: { id, mode: modeOf(stripe) } });
  await saveDetails(stripe, id, company);
  return id;
}

/** The line that a renewal joins. Two of its orders never run at once, so nobody has to choose between them. */
function lineFor(
  { clock, catalogue }: Dependencies,
  orders: Order[],
  renews: string,
  { startsAt, seats }: Terms,
): string {
  const lineId = orders.find(({ id }) => id === renews)?.lineId;
  if (!lineId) throw new ApiError('not_found', 'There is no such order to renew.');
  if (seats === 0)
    throw new ApiError('invalid', 'A renewal needs a seat', { seats: 'A renewal needs a seat' });
  const standing = orders.filter((one) => one.lineId === lineId && stageOf(one, clock.now()) !== 'closed');
  const lastEnd = Math.max(...standing.map(({ endsAt }) => +endsAt));
  if (+startsAt >= lastEnd) return lineId;
  const message = `These seats are already sold until then. A renewal can start on ${formatDay(new Date(lastEnd), catalogue.site.timeZone)}`;
  throw new ApiError('invalid', message, { startsOn: message });
}

/** Gives whether the invoice is issued. If Stripe goes down halfway, the order stands and a job finishes it. */
export async function sell(
  dependencies: Dependencies,
  actor: string,
  { companyId, id }: { companyId: string; id: string },
  sale: Sale,
): Promise<boolean> {
  const { db, clock, stripe, catalogue } = dependencies;
  const terms = termsOf(sale, catalogue.pricing, catalogue.site.timeZone, clock.now());
  const customerId = await openCustomer(dependencies, companyId);
  const reference = companyOrders.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    const now = clock.now();
    const made = (await transaction.get(reference)).data();
    const orders = await readAll(ordersOf(db, companyId), transaction);
    if (made && !(made.companyId === companyId && isDeepStrictEqual(termsSchema.parse(made), terms)))
      throw new ApiError(
        'conflict',
        'This order has already been made, on other terms. Void it if it is wrong.',
      );
    const { plan, seats, sessions, amount, currency, payBy } = terms;
    const details = { plan, seats, sessions, amount, currency, payBy };
    const lineId = sale.renews && !made ? lineFor(dependencies, orders, sale.renews, terms) : id;
    audit(
      dependencies,
      transaction,
      { actor, action: 'company.sold', subject: reference.path, details },
      `sold-${id}`,
    );
    if (made) return;
    const unissued = {
      invoice: null,
      standing: 'issuing' as const,
      paidOutside: null,
      refunded: 0,
      revision: 0,
      placed: 0,
      spare: [],
    };
    transaction.create(reference, {
      ...terms,
      ...unissued,
      companyId,
      lineId,
      customerId,
      mode: modeOf(stripe),
      createdAt: now,
    });
    enqueue(dependencies, transaction, copyOrderJob, { orderId: id }, after(now, MINUTE));
    for (const moment of [terms.startsAt, terms.endsAt])
      if (moment > now) enqueue(dependencies, transaction, tendCompanyJob, { companyId, lineId }, moment);
  });

  try {
    const refusal = await syncOrder(dependencies, id);
    if (refusal)
      throw new ApiError('conflict', `Stripe refused the invoice, so nothing was sold. ${refusal}`);
    return true;
  } catch (error) {
    // The second is how Stripe answers a double tap, while it is still working on the first.
    const isForNow =
      (error as ApiError).code === 'unavailable' ||
      (error as ApiError).code === ('idempotency_key_in_use' as string);
    if (isForNow) return false;
    throw error;
  }
}

export const orderParams = z.object({ id: uuid, orderId: uuid });

export const sellSeats = defineRoute({
  endpoint: 'PUT /api/admin/companies/{id}/orders/{orderId}',
  summary: 'Sell a company seats, or renew them, and issue the invoice',
  access: 'admin',
  params: orderParams,
  body: saleSchema,
  reply: z.object({ isIssued: z.boolean() }),
  handle: async (dependencies, { caller, params, body }) => ({
    isIssued: await sell(dependencies, caller.id, { companyId: params.id, id: params.orderId }, body),
  }),
});
