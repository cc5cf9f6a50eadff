import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { voidInvoice } from '#providers/stripe/invoices.ts';
import { companyOrders, readOne } from './collections.ts';
import { orderParams } from './sell.ts';
import { syncOrder } from './sync-order.ts';

export const voidOrder = defineRoute({
  endpoint: 'POST /api/admin/companies/{id}/orders/{orderId}/void',
  summary: 'Void an unpaid order’s invoice, and close its seats',
  access: 'admin',
  params: orderParams,
  reply: done,
  async handle(dependencies, { caller, params: { id, orderId } }) {
    const { db, stripe } = dependencies;
    const reference = companyOrders.in(db).doc(orderId);
    if ((await readOne(reference, 'order')).companyId !== id)
      throw new ApiError('not_found', 'There is no such order.');
    await syncOrder(dependencies, orderId);
    const invoice = (await reference.get()).data()?.invoice;
    if (invoice) await voidInvoice(stripe, invoice.id);
    await db.runTransaction(async (transaction) =>
      audit(
        dependencies,
        transaction,
        { actor: caller.id, action: 'company.order-voided', subject: reference.path },
        `voided-${orderId}`,
      ),
    );
    await syncOrder(dependencies, orderId);
    return {};
  },
});
