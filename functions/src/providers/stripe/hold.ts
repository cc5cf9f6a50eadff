import { hashId } from '#platform/hash.ts';
import type { StripeConnection } from './connection.ts';
import { HOLD_MARK, PAUSE_MARK } from './names.ts';
import type { FoundSubscription } from './read-subscription.ts';

// Collection is paused, and not the subscription itself, which Stripe allows only in its flexible billing mode.

/** Stops all charges. A pause covers only later invoices, so those that Stripe is already collecting are stopped too. */
export async function hold(
  connection: StripeConnection,
  { id, onHold, collecting }: FoundSubscription,
): Promise<void> {
  await connection.use(async ({ subscriptions, invoices }) => {
    if (!onHold)
      await subscriptions.update(id, {
        pause_collection: { behavior: 'void' },
        metadata: { [HOLD_MARK]: 'yes' },
      });
    for (const invoice of collecting) {
      if (!invoice.forThisPeriod) {
        await invoices.update(invoice.id, { auto_advance: false });
        continue;
      }
      if (invoice.isDraft) await invoices.finalizeInvoice(invoice.id);
      await invoices.voidInvoice(invoice.id);
    }
  });
}

/** A period that was paid for runs on. One that was waived gives way to a new one from today, which is charged. */
export async function release(connection: StripeConnection, subscription: FoundSubscription): Promise<void> {
  const { id, periodWaived, lastInvoiceId } = subscription;
  await connection.use(async ({ subscriptions }) => {
    await subscriptions.update(id, { pause_collection: '' });
    if (periodWaived) {
      await subscriptions.update(
        id,
        { billing_cycle_anchor: { type: 'now' }, proration_behavior: 'none' },
        { idempotencyKey: hashId('restart', id, lastInvoiceId ?? '') },
      );
    }
    // Last, so that a run which is cut off is finished by the next.
    await subscriptions.update(id, { metadata: { [HOLD_MARK]: '', [PAUSE_MARK]: '' } });
  });
}
