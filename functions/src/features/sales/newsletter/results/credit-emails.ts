import { isDeepStrictEqual } from 'node:util';
import type { Member } from '#domain/members/account/member.ts';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { emailBefore } from '#domain/sales/newsletter/credit.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { paymentsOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { changeOutcome } from './tallies.ts';

/**
 * Credits a member's trial, purchases and first payment for a membership each to the email that it followed, and takes
 * back what is refunded. Renewals follow no email. What has been credited stays with its email.
 */
export async function creditEmails({ db, catalogue }: Dependencies, member: Member): Promise<void> {
  if (!member.emailVerified) return;
  const theirs = mailLog
    .in(db)
    .where('about', 'in', [member.id, member.email])
    .where('kind', 'in', ['broadcast', 'follow-up']);
  await db.runTransaction(async (transaction) => {
    const sent = (await transaction.get(theirs)).docs.map((snapshot) => ({ ...snapshot.data(), snapshot }));
    const taken = sent.filter(({ mailing, fate }) => mailing && fate === 'sent');
    if (taken.length === 0) return;
    const payments = (await paymentsOf(db, member.id).get()).docs
      .map((payment) => ({ ...payment.data(), id: payment.id }))
      .sort((a, b) => +a.paidAt - +b.paidAt);

    const hasTried = member.tally.trial !== 'none' && !member.addedByStaff;
    const endsAt = member.ownPlan.source === 'trial' && member.ownPlan.trialEndsAt;
    const triedAt = endsAt ? after(endsAt, -catalogue.pricing.trialDays * DAY) : member.createdAt;
    const beforeTrial =
      taken.find(({ outcome }) => outcome?.trial) ?? (hasTried ? emailBefore(taken, triedAt) : undefined);
    const credited = payments.flatMap((payment) => {
      // Instalments go with the first of them.
      const first = payments.find(({ sale }) => sale?.id === payment.sale?.id) ?? payment;
      if (payment.sale?.kind === 'company' || (!payment.sale && first !== payment)) return [];
      const email =
        taken.find(({ outcome }) => outcome?.payments[first.id]) ??
        emailBefore(taken, first.paidAt) ??
        (payment.sale ? undefined : beforeTrial);
      return { email, id: payment.id, kept: amountsKept([payment], payment.currency)[0] };
    });

    for (const email of taken) {
      const own = credited.filter((payment) => payment.email === email);
      const wanted = {
        trial: email === beforeTrial,
        payments: Object.fromEntries(own.map(({ id, kept }) => [id, kept])),
      };
      const stored = { trial: email.outcome?.trial ?? false, payments: email.outcome?.payments ?? {} };
      if (!isDeepStrictEqual(stored, wanted)) changeOutcome(db, transaction, email.snapshot, () => wanted);
    }
  });
}
