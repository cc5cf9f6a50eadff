import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { followAddress } from './admit.ts';
import { decideApplicationRoute, listApplications } from './applications.ts';
import { commissions, partners, partnerSchema, payouts, referrals } from './collections.ts';
import { commissionJob, followBooks } from './follow-payment.ts';
import { changeRate, endPartnership, listPartners } from './manage-partners.ts';
import { listEarnings, readPartner } from './partner-page.ts';
import { exportOwed, markPaidRoute } from './payouts.ts';
import { referBuyer, referNewcomer } from './refer.ts';

export const affiliates = {
  part: 'affiliates',
  routes: [
    listApplications,
    decideApplicationRoute,
    listPartners,
    changeRate,
    endPartnership,
    exportOwed,
    markPaidRoute,
    readPartner,
    listEarnings,
  ],
  jobs: [commissionJob],
  collections: [partners, referrals, commissions, payouts],
  personalData: [
    personal(partners, {
      find: (db, { id }) => partners.in(db).doc(id),
      show: (partner) => partnerSchema.omit({ marks: true }).parse(partner),
    }),
    personal(referrals, { find: (db, { id }) => referrals.in(db).doc(id), show: ({ at }) => ({ at }) }),
    personal(commissions, {
      find: (db, { id }) => commissions.in(db).where('partnerId', '==', id),
      show: ({ amount, currency, percent, dueAt }) => ({ amount, currency, percent, dueAt }),
    }),
    personal(payouts, {
      find: (db, { id }) => payouts.in(db).where('partnerId', '==', id),
      erase: (_, transaction, payout) =>
        void transaction.set(payout.ref, { ...payout.data(), partnerId: null }),
    }),
  ],
  onMember: { enrolled: referNewcomer, emailVerified: followAddress },
  onBooks: followBooks,
  onPurchase: referBuyer,
  attention: [
    {
      count: ({ db }) => countOf(partners.in(db).where('isOwed', '==', true)),
      describe: (count) => `${plural(count, 'partner is', 'partners are')} waiting to be paid`,
      href: paths.adminPartners,
    },
  ],
} satisfies Feature;
