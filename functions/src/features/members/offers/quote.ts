import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { codeName } from '#domain/members/codes/code.ts';
import { offerWith } from '#domain/members/codes/discount.ts';
import { givesInWords } from '#domain/members/offers/in-words.ts';
import { termsSchema, type Terms } from '#domain/members/offers/terms.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { checkCode } from '../codes/hold-use.ts';
import { isStanding, privateOffers } from './collections.ts';
import type { Buyer } from './start-purchase.ts';

/** An `offer` or a `private` one. */
export const wantedSchema = z.object({
  offer: z.string().max(200).optional(),
  private: z.string().max(200).optional().meta({ description: 'The token in a private offer’s link.' }),
  code: z.string().max(100).optional(),
});

export const NO_CODE_IF_AGREED = 'A code cannot be used with a price that was agreed with you.';

interface Quote {
  terms: Terms;
  /** For a private offer: its id, whom it is for, and the checkout that was last opened for it. */
  agreed?: { id: string; buyer: Buyer; purchaseId: string | null; expireAt: Date };
}

async function findPrivate({ db, clock, catalogue }: Dependencies, token: string): Promise<Quote> {
  const [found] = (await privateOffers.in(db).where('token', '==', token).limit(1).get()).docs;
  const offer = found?.data();
  if (found && isStanding(offer, catalogue.pricing, clock.now()) && 'terms' in offer) {
    const { id } = found;
    const member = (await members.in(db).doc(id).get()).data();
    const buyer = member ? { ...member, id } : offer.prospect && { ...offer.prospect, timeZone: '' };
    if (buyer)
      return {
        terms: offer.terms,
        agreed: { id, buyer, purchaseId: offer.purchaseId, expireAt: offer.expireAt },
      };
  }
  throw new ApiError('not_found', 'That offer has been used, replaced or has expired. Please contact us.');
}

/** The terms on which something can be bought now. It refuses what is sold out, or what the member already has. */
export async function quote(
  dependencies: Dependencies,
  wanted: z.output<typeof wantedSchema>,
  member?: Member,
): Promise<Quote> {
  const listed = dependencies.catalogue.offers.find(({ offerId }) => offerId === wanted.offer);
  const found: Quote | undefined = wanted.private
    ? await findPrivate(dependencies, wanted.private)
    : listed && { terms: termsSchema.parse(listed) };
  if (!found) throw new ApiError('not_found', 'This is no longer on offer.');
  const holder: Buyer | undefined = found.agreed?.buyer ?? member;
  let { terms } = found;
  for (const check of dependencies.saleChecks)
    terms = await check(dependencies, terms, holder?.id === undefined ? undefined : holder);
  return { ...found, terms };
}

export const readQuote = defineRoute({
  endpoint: 'GET /api/quote',
  summary: 'What an offer costs and gives, as it would be bought now',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  query: wantedSchema,
  reply: termsSchema.pick({ name: true, currency: true, price: true, instalments: true }).extend({
    includes: z.array(z.string()),
    at: z.date().nullable(),
    /** For a private offer, whose buyer is already known. */
    heldUntil: z.date().nullable(),
    /** Null if none was given. With a `problem`, the prices are the usual ones. */
    code: z.object({ name: z.string(), problem: z.string().nullable(), usualPrice: z.int() }).nullable(),
    canPay: z.boolean(),
    contactEmail: z.string(),
  }),
  async handle(dependencies, { query }) {
    const { terms, agreed } = await quote(dependencies, query);
    const name = codeName(query.code ?? '');
    const code = name && (agreed ? NO_CODE_IF_AGREED : await checkCode(dependencies, name, 'offers'));
    const problem = typeof code === 'string' ? code : null;
    return {
      ...(typeof code === 'string' ? terms : offerWith(code, terms)),
      code: name ? { name, problem, usualPrice: terms.price } : null,
      includes: givesInWords(terms.gives, dependencies.catalogue),
      at: terms.at ?? null,
      heldUntil: agreed?.expireAt ?? null,
      canPay: dependencies.stripe.mode !== 'off',
      contactEmail: dependencies.catalogue.site.email,
    };
  },
});
