import type { Query } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { enqueueUnlessWaiting } from '#platform/jobs/job.ts';
import { setCustomerEmail } from '#providers/stripe/changes.ts';
import { modeOf } from '../billing/mode.ts';
import { privateOffers, purchases, type Purchase } from './collections.ts';
import { abandonPurchase } from './start-purchase.ts';
import { syncPurchase, syncPurchaseJob } from './sync-purchase.ts';

/** Says whether there were any. */
async function askForCopies(dependencies: Dependencies, list: Query<Purchase>): Promise<boolean> {
  const { docs } = await list.get();
  for (const purchase of docs) {
    const { id } = purchase;
    await enqueueUnlessWaiting(
      dependencies,
      syncPurchaseJob,
      { id },
      hashId(syncPurchaseJob.name, id, purchase.data().revision),
    );
  }
  return docs.length > 0;
}

/** Says whether one of Stripe's events is about a purchase, which is then copied. */
export async function askAboutPurchase(
  dependencies: Dependencies,
  { checkoutId, customerId }: { checkoutId?: string; customerId?: string },
): Promise<boolean> {
  const [field, id] = checkoutId ? ['checkout.id', checkoutId] : ['customerId', customerId];
  return id !== undefined && askForCopies(dependencies, purchases.in(dependencies.db).where(field, '==', id));
}

/** What was bought or offered at an address is theirs once they prove it, and receipts follow them to a new one. */
export async function claimAtAddress(
  dependencies: Dependencies,
  { id, email, emailVerified }: Member,
): Promise<void> {
  const { db, stripe } = dependencies;
  if (!emailVerified) return;
  const all = purchases.in(db);
  await askForCopies(dependencies, all.where('buyer.email', '==', email).where('isUnclaimed', '==', true));
  await db.runTransaction(async (transaction) => {
    const waiting = await transaction.get(privateOffers.in(db).doc(hashId(email)));
    const offer = waiting.data();
    if (!offer || !('terms' in offer)) return;
    const open = offer.purchaseId ? await transaction.get(all.doc(offer.purchaseId)) : undefined;
    if (open?.exists) transaction.update(open.ref, { privateOfferId: id });
    transaction.set(privateOffers.in(db).doc(id), { ...offer, prospect: null });
    transaction.delete(waiting.ref);
  });
  for (const purchase of (await all.where('memberId', '==', id).get()).docs) {
    const { customerId, running, mode } = purchase.data();
    if (customerId && running && mode === modeOf(stripe)) await setCustomerEmail(stripe, customerId, email);
  }
}

/** Each copy holds or releases instalments as need be. */
export async function followSuspension(dependencies: Dependencies, { id, suspended }: Member): Promise<void> {
  if (dependencies.stripe.mode === 'off') return;
  for (const purchase of (await purchases.in(dependencies.db).where('memberId', '==', id).get()).docs) {
    if (purchase.data().running) await syncPurchase(dependencies, purchase.id);
    else if (suspended) await abandonPurchase(dependencies, purchase.id);
  }
}
