import { whyNoPause } from '#domain/members/billing/pause.ts';
import { pauseOwn } from '#functions/features/members/billing/pause.ts';
import { makeCode, newCodeSchema } from '#functions/features/members/codes/manage-codes.ts';
import { paymentsOf } from '#functions/features/members/public.ts';
import { decideApplication } from '#functions/features/sales/affiliates/applications.ts';
import { partners } from '#functions/features/sales/affiliates/collections.ts';
import { followPayment } from '#functions/features/sales/affiliates/follow-payment.ts';
import { markPaid } from '#functions/features/sales/affiliates/payouts.ts';
import { refer } from '#functions/features/sales/affiliates/refer.ts';
import { applyToBePartner } from '#functions/features/sales/leads/forms/affiliate.ts';
import { enquiries } from '#functions/features/sales/leads/forms/enquiries.ts';
import { senderSchema } from '#functions/features/sales/leads/forms/file-request.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { members } from '#platform/people.ts';
import { daysAgo } from './days-ago.ts';

/** Among the sample members of `business.ts`. */
const INTRODUCED = ['publisher', 'consultant', 'architect', 'solicitor'];

const sampleId = (job: string): string => hashId(`sample-${job}@example.com`);

function apply(then: Dependencies, name: string, email: string, audience: string): Promise<unknown> {
  return applyToBePartner(then, { ...senderSchema.parse({ name, email }), website: 'example.com', audience });
}

/** A partner with commission that is paid, owed and waiting, and an application to answer. */
export async function seedPartner(
  dependencies: Dependencies,
  ownerId: string,
  { id, name, email }: Record<'id' | 'name' | 'email', string>,
): Promise<void> {
  const { db, catalogue } = dependencies;
  const atTheStart = daysAgo(dependencies, 70);
  await apply(atTheStart, name, email, 'A sample: I write a weekly letter for consultants.');
  for (const application of (await enquiries.in(db).where('email', '==', email).get()).docs)
    await decideApplication(atTheStart, ownerId, application.id, catalogue.pricing.commissionPercent);
  await apply(
    daysAgo(dependencies, 2),
    'Sample Podcaster',
    'podcaster@example.com',
    'A sample: I host a show for founders.',
  );

  const partner = partners.in(db).doc(id);
  const tag = (await partner.get()).data()?.tag ?? '';
  const paid = [];
  for (const memberId of INTRODUCED.map(sampleId)) {
    const member = (await members.in(db).doc(memberId).get()).data();
    if (member) await refer(dependencies, memberId, tag, member.createdAt);
    paid.push(...(await paymentsOf(db, memberId).get()).docs);
  }
  const payDay = daysAgo(dependencies, 20);
  for (const payment of paid)
    if (payment.data().paidAt < payDay.clock.now()) await followPayment(payDay, payment.id);
  for (const { owed: amount, currency } of (await partner.get()).data()?.balances ?? [])
    if (amount > 0) await markPaid(payDay, ownerId, id, { amount, currency, paidBefore: 0 });
  for (const payment of paid) await followPayment(dependencies, payment.id);
}

export async function seedCodeAndPause(dependencies: Dependencies, ownerId: string): Promise<void> {
  const terms = { name: 'SAMPLE20', percent: 20, months: 3, appliesTo: 'both', cap: 50 };
  await makeCode(dependencies, ownerId, newCodeSchema.parse(terms));

  const id = sampleId('designer');
  const subscription = (await members.in(dependencies.db).doc(id).get()).data()?.tally.subscription;
  if (subscription && !whyNoPause(subscription))
    await pauseOwn(dependencies, id, {
      months: 2,
      reason: 'unused',
      comment: 'A sample: I am moving house.',
    });
}
