import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { codes, codeUses } from './collections.ts';
import { followPurchase } from './follow-purchase.ts';
import { endCode, listCodes, listUses, makeCodeRoute } from './manage-codes.ts';
import { countPlanUse } from './plan-checkout.ts';
import { readCodePrices, readOwnCodePrices } from './read-prices.ts';
import { settleUseJob } from './settle-use.ts';

export const discountCodes = {
  routes: [readCodePrices, readOwnCodePrices, listCodes, makeCodeRoute, endCode, listUses],
  jobs: [settleUseJob],
  collections: [codes, codeUses],
  personalData: [
    exempt(codes, 'It holds terms and counts.'),
    personal(codeUses, {
      find: (db, { id }) => codeUses.in(db).where('memberId', '==', id),
      show: ({ code, item, amount, currency, at }) => ({ code, item, amount, currency, at }),
      erase: (_, transaction, use) =>
        void transaction.set(use.ref, { ...use.data(), memberId: null, name: '' }),
    }),
  ],
  onMember: { membershipChanged: countPlanUse },
  onPurchase: followPurchase,
} satisfies Feature;
