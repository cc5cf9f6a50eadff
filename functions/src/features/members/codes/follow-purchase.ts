import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { purchases } from '../offers/collections.ts';
import { codes, codeUses, marksOf } from './collections.ts';
import { settleUse } from './settle-use.ts';

/** Settles a use as soon as its purchase is decided, and puts it in the name of a visitor who has become a member. */
export async function followPurchase(dependencies: Dependencies, id: string): Promise<void> {
  const { db } = dependencies;
  const [reference, bought] = [codeUses.in(db).doc(id), purchases.in(db).doc(id)];
  if (!(await reference.get()).exists || (await bought.get()).data()?.state === 'open') return;
  await settleUse(dependencies, id);
  await db.runTransaction(async (transaction) => {
    const use = (await transaction.get(reference)).data();
    const purchase = (await transaction.get(bought)).data();
    if (use?.state !== 'used' || !purchase) return;
    // A payment from a bank account can fail days after its Checkout was completed.
    if (purchase.state === 'closed') {
      const counter = codes.in(db).doc(use.code);
      const code = (await transaction.get(counter)).data();
      if (code) transaction.set(counter, { ...code, used: code.used - 1 });
      return void transaction.delete(reference);
    }
    const { memberId } = purchase;
    if (!memberId || use.memberId) return;
    const member = (await transaction.get(members.in(db).doc(memberId))).data();
    if (!member) return;
    const marks = [...new Set([...use.marks, ...marksOf({ ...member, id: memberId })])];
    transaction.set(reference, { ...use, memberId, name: member.name, marks });
  }, CONTENDED);
}
