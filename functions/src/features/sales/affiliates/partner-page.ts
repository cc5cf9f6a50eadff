import * as z from 'zod';
import { moneySchema } from '#domain/money/schema.ts';
import { balanceIn, balanceSchema } from '#domain/sales/affiliates/commission.ts';
import { paths } from '#domain/site/paths.ts';
import { localDate } from '#domain/time/calendar.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { requireFound } from '#platform/store/records.ts';
import { commissions, commissionSchema, partners, partnerSchema, payouts } from './collections.ts';

const RECENT_PAYOUTS = 12;

export const readPartner = defineRoute({
  endpoint: 'GET /api/partner',
  summary: 'A partner’s link, terms, sign-ups and money. It names nobody',
  access: 'member',
  role: 'partner',
  reply: partnerSchema.pick({ percent: true, months: true, endedAt: true, signUps: true }).extend({
    link: z.string(),
    linkDays: z.int(),
    guaranteeDays: z.int(),
    balances: z.array(balanceSchema.omit({ exported: true })),
    payouts: z.array(moneySchema.extend({ id: z.string(), at: z.date() })),
  }),
  async handle({ db, linkTo, catalogue: { pricing } }, { caller }) {
    const [found, paid] = await Promise.all([
      partners.in(db).doc(caller.id).get(),
      readPage(payouts.in(db).where('partnerId', '==', caller.id), 'at', { limit: RECENT_PAYOUTS }),
    ]);
    const partner = requireFound(found.data(), 'partner');
    return {
      ...partner,
      link: linkTo(paths.partnerLink(partner.tag)),
      linkDays: pricing.linkDays,
      guaranteeDays: pricing.guaranteeDays,
      balances: partner.balances.length > 0 ? partner.balances : [balanceIn([], pricing.currency)],
      payouts: paid.items,
    };
  },
});

export const listEarnings = defineRoute({
  endpoint: 'GET /api/partner/earnings',
  summary: 'A partner’s commission on each payment, newest first. It names nobody',
  access: 'member',
  role: 'partner',
  query: pageQuery,
  reply: pageOf(
    commissionSchema
      .pick({ amount: true, accrued: true, currency: true, percent: true, isDue: true })
      .extend({ id: z.string(), paidOn: z.string(), dueOn: z.string() }),
  ),
  async handle({ db }, { caller: { id, timeZone }, query }) {
    const page = await readPage(commissions.in(db).where('partnerId', '==', id), 'paidAt', query);
    const items = page.items.map((one) => ({
      ...one,
      paidOn: localDate(one.paidAt, timeZone),
      dueOn: localDate(one.dueAt, timeZone),
    }));
    return { ...page, items };
  },
});
