import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { formatMoney } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { balanceIn, withPayout } from '#domain/sales/affiliates/commission.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { partners, payouts } from './collections.ts';
import { paidLetter } from './letters.ts';

/** Each figure is remembered, because more can fall due between the export and the owner's coming back from the bank. */
export const exportOwed = defineRoute({
  endpoint: 'POST /api/admin/partners/export',
  summary: 'What is owed to each partner, to be paid by hand',
  access: 'admin',
  reply: z.object({
    rows: z.array(moneySchema.extend({ name: z.string(), email: z.string(), reference: z.string() })),
  }),
  handle(dependencies, { caller }) {
    const { db } = dependencies;
    return db.runTransaction(async (transaction) => {
      const { docs } = await transaction.get(partners.in(db).where('isOwed', '==', true));
      const rows = docs.flatMap((found) => {
        const partner = found.data();
        const balances = partner.balances.map((one) => ({ ...one, exported: Math.max(0, one.owed) }));
        transaction.set(found.ref, { ...partner, balances });
        return balances
          .filter(({ owed }) => owed > 0)
          .map(({ owed, currency }) => ({ ...partner, reference: partner.tag, amount: owed, currency }));
      });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'partner.owed-exported',
        subject: partners.path,
        details: { rows: rows.length },
      });
      return { rows };
    });
  },
});

const payoutSchema = z.object({
  amount: z.int().min(1).meta({ description: 'What is owed now, or what the last export said was.' }),
  currency: z.string().max(3),
  paidBefore: z
    .int()
    .meta({ description: 'Their total paid, as staff saw it, so that a repeat pays nothing.' }),
});

export function markPaid(
  dependencies: Dependencies,
  actor: string,
  id: string,
  { amount, currency, paidBefore }: z.output<typeof payoutSchema>,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = partners.in(db).doc(id);
  const entry = payouts.in(db).doc(hashId(id, currency, paidBefore));
  return db.runTransaction(async (transaction) => {
    const partner = requireFound((await transaction.get(reference)).data(), 'partner');
    if ((await transaction.get(entry)).data()?.amount === amount) return;
    const { owed, paid, exported } = balanceIn(partner.balances, currency);
    if (paid !== paidBefore) {
      const total = formatMoney(paid, currency);
      throw new ApiError('conflict', `This partner has now been paid ${total} in all. Check what is left.`);
    }
    if (amount !== owed && amount !== exported)
      throw new ApiError('conflict', 'What this partner is owed has changed. Check the new figure.');

    const payout = { amount, currency };
    transaction.create(entry, { ...payout, partnerId: id, at: clock.now() });
    transaction.set(reference, { ...partner, balances: withPayout(partner.balances, payout) });
    queueLetter(dependencies, transaction, paidLetter(dependencies, id, partner, payout));
    const subject = members.in(db).doc(id).path;
    audit(dependencies, transaction, { actor, action: 'partner.paid', subject, details: payout });
  });
}

export const markPaidRoute = defineRoute({
  endpoint: 'POST /api/admin/partners/{id}/payouts',
  summary: 'Record that a partner has been paid',
  access: 'admin',
  params: idParams,
  body: payoutSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await markPaid(dependencies, caller.id, params.id, body);
    return {};
  },
});
