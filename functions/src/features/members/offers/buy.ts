import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import type { Member } from '#domain/members/account/member.ts';
import { codeName } from '#domain/members/codes/code.ts';
import { offerWith } from '#domain/members/codes/discount.ts';
import { chargesOf, PAY_BY } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { emailAddress, line, linkTag, requiredLine } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { destination } from '../billing/checkout.ts';
import { refuseCode, requireCode } from '../codes/hold-use.ts';
import { settleUse } from '../codes/settle-use.ts';
import { privateOffers, purchases } from './collections.ts';
import { NO_CODE_IF_AGREED, quote, wantedSchema } from './quote.ts';
import { abandonPurchase, startPurchase, type Buyer } from './start-purchase.ts';
import { startWithCode } from './start-with-code.ts';

const orderSchema = wantedSchema.extend({
  token: z.uuidv4().meta({ description: 'Made by the browser, anew for each try.' }),
  replaces: z
    .uuidv4()
    .optional()
    .meta({ description: 'The token of its last try, whose checkout is closed.' }),
  payBy: z.enum(PAY_BY),
  amount: z.int().meta({ description: 'Each payment as the buyer saw it, so that no other is charged.' }),
  partnerTag: linkTag.optional(),
});

/** A private offer has one checkout at a time, so that it is paid for once. */
async function takeTurn(
  { db }: Dependencies,
  offerId: string,
  seen: string | null,
  purchaseId: string,
): Promise<void> {
  const reference = privateOffers.in(db).doc(offerId);
  await db.runTransaction(async (transaction) => {
    const offer = (await transaction.get(reference)).data();
    if (!offer || !('terms' in offer) || ![seen, purchaseId].includes(offer.purchaseId))
      throw new ApiError('conflict', 'This offer is being paid for in another window.');
    transaction.update(reference, { purchaseId });
  });
}

/** For somebody who leaves Checkout, with what their link carried. */
function wayBack({
  offer = '',
  private: token,
  code,
  partnerTag: ref,
}: z.output<typeof orderSchema>): string {
  if (token) return paths.buyPrivate(token);
  const carried = new URLSearchParams({ ...(code && { code: codeName(code) }), ...(ref && { ref }) });
  return carried.size > 0 ? `${paths.buy(offer)}&${carried}` : paths.buy(offer);
}

/** A code that cannot be used is refused, and never left off. */
async function buy(
  dependencies: Dependencies,
  asked: z.output<typeof orderSchema>,
  whoever: () => Buyer,
  member?: Member,
): Promise<{ url: string }> {
  const { token, replaces, payBy, amount, partnerTag } = asked;
  const id = hashId(token);
  // Before anything is checked, since having bought it may be what stands in the way.
  if ((await purchases.in(dependencies.db).doc(id).get()).data()?.state === 'paid')
    return { url: dependencies.linkTo(paths.bought(id)) };
  const { terms, agreed } = await quote(dependencies, asked, member);
  const buyer = agreed?.buyer ?? whoever();
  if (asked.code && agreed) refuseCode(NO_CODE_IF_AGREED);
  const code = asked.code ? await requireCode(dependencies, asked.code, 'offers') : undefined;
  if (chargesOf(code ? offerWith(code, terms) : terms, payBy).amount !== amount)
    throw new ApiError('conflict', 'The price has changed. Reload the page to see it.');

  const earlier = agreed ? agreed.purchaseId : replaces && hashId(replaces);
  if (earlier && earlier !== id) {
    if ((await abandonPurchase(dependencies, earlier)) === 'paid' && agreed)
      return { url: dependencies.linkTo(paths.bought(earlier)) };
    await settleUse(dependencies, earlier);
  }
  if (agreed) await takeTurn(dependencies, agreed.id, agreed.purchaseId, id);
  const order = {
    token,
    buyer,
    terms,
    payBy,
    partnerTag,
    backTo: wayBack(asked),
    privateOfferId: agreed?.id,
  };
  return code ? startWithCode(dependencies, order, code) : startPurchase(dependencies, order);
}

const visitorSchema = z.object({ name: requiredLine('Full name'), email: emailAddress });

export const buyAsVisitor = defineRoute({
  endpoint: 'POST /api/purchases',
  summary: 'Get the address at which to pay for an offer, with no account',
  access: 'public',
  limit: FORM_LIMIT,
  body: orderSchema.extend({
    ...visitorSchema.partial().shape,
    timeZone: line('Time zone').default(''),
    source: line('Source', LIMITS.bodyBytes)
      .overwrite((text) => text.slice(0, LIMITS.name))
      .default(''),
  }),
  reply: destination,
  handle: (dependencies, { body: { name, email, timeZone, source, ...order } }) =>
    buy(dependencies, order, () => {
      if (name && email) return { name, email, timeZone, source };
      const [field, message] = name ? ['email', 'Email is required'] : ['name', 'Full name is required'];
      throw new ApiError('invalid', message, { [field]: message });
    }),
});

export const buyAsMember = defineRoute({
  endpoint: 'POST /api/account/purchases',
  summary: 'Get the address at which to pay for an offer',
  access: 'member',
  limit: FORM_LIMIT,
  body: orderSchema,
  reply: destination,
  handle: (dependencies, { caller, body }) => buy(dependencies, body, () => caller, caller),
});
