import * as z from 'zod';
import { intervalsOf, listedPrice, paidPlans } from '#domain/members/billing/plans.ts';
import { codeName, type Code } from '#domain/members/codes/code.ts';
import { lastingInWords, offerWith, planPriceWith } from '#domain/members/codes/discount.ts';
import { instalmentsInWords } from '#domain/members/offers/in-words.ts';
import { formatMoney } from '#domain/money/money.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import type { Person } from './collections.ts';
import { alreadyUsed, checkCode, usesBy } from './hold-use.ts';

const query = z.object({ code: z.string().max(100), for: z.enum(['plans', 'offers']).default('plans') });

/** In words, so that a public page needs no code of its own to write money. */
const pricesView = z.object({
  code: z.string(),
  works: z.boolean(),
  message: z.string(),
  /** By `PLAN:month` and `PLAN:year`, or by an offer's id. Empty unless it works. */
  prices: z.record(z.string(), z.object({ amount: z.int(), figure: z.string(), note: z.string() })),
});
type PricesView = z.output<typeof pricesView>;

function planPrices({ catalogue: { pricing } }: Dependencies, code: Code): PricesView['prices'] {
  const entries = paidPlans(pricing).flatMap((plan) =>
    intervalsOf(plan).map((interval) => {
      const usual = { ...listedPrice(plan, interval), currency: pricing.currency };
      const price = planPriceWith(code, usual);
      const figure = formatMoney(price.amount, usual.currency);
      return [
        `${plan.id}:${interval}`,
        { amount: price.amount, figure, note: lastingInWords(price, usual) },
      ] as const;
    }),
  );
  return Object.fromEntries(entries);
}

function offerPrices({ catalogue }: Dependencies, code: Code): PricesView['prices'] {
  const entries = catalogue.offers.map((usual) => {
    const { offerId, price, instalments, currency } = offerWith(code, usual);
    const spread = instalments ? `. Or ${instalmentsInWords(instalments, currency)}` : '';
    const note = `instead of ${formatMoney(usual.price, currency)}${spread}`;
    return [offerId, { amount: price, figure: formatMoney(price, currency), note }] as const;
  });
  return Object.fromEntries(entries);
}

async function readPrices(
  dependencies: Dependencies,
  { code: typed, for: kind }: z.output<typeof query>,
  person?: Person,
): Promise<PricesView> {
  const name = codeName(typed);
  const theirs = person ? (await usesBy(dependencies.db, person).get()).docs.map((use) => use.data()) : [];
  const code = theirs.some((use) => use.code === name && use.state === 'used')
    ? alreadyUsed(name)
    : await checkCode(dependencies, typed, kind);
  if (typeof code === 'string')
    return { code: name, works: false, message: `${code} Prices are shown without it.`, prices: {} };
  const [terms, prices] =
    kind === 'plans'
      ? ['is for a new subscription and can be used once', planPrices(dependencies, code)]
      : ['can be used once', offerPrices(dependencies, code)];
  return { code: name, works: true, message: `Prices include the code ${name}, which ${terms}.`, prices };
}

export const readCodePrices = defineRoute({
  endpoint: 'GET /api/codes',
  summary: 'What plans or offers cost with a code, or why it does not work',
  access: 'public',
  limit: { ...FORM_LIMIT, requests: 500 },
  query,
  reply: pricesView,
  handle: (dependencies, request) => readPrices(dependencies, request.query),
});

export const readOwnCodePrices = defineRoute({
  endpoint: 'GET /api/billing/code',
  summary: 'The same for a member, who may have used it already',
  access: 'member',
  limit: FORM_LIMIT,
  query,
  reply: pricesView,
  handle: (dependencies, request) => readPrices(dependencies, request.query, request.caller),
});
