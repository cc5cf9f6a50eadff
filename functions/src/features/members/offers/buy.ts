import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import type { Member } from '#domain/members/account/member.ts';
import { chargesOf, PAY_BY } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { emailAddress, line, requiredLine } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { destination } from '../billing/checkout.ts';
import { privateOffers } from './collections.ts';
import { quote, wantedSchema } from './quote.ts';
import { abandonPurchase, startPurchase, type Buyer } from './start-purchase.ts';

const orderSchema = wantedSchema.extend({
  token: z.uuidv4().meta({ description: 'Made by the browser, anew for each try.' }),
  replaces: z
    .uuidv4()
    .optional()
    .meta({ description: 'The token of its last try, whose checkout is closed.' }),
  payBy: z.enum(PAY_BY),
  amount: z.int().meta({ description: 'Each payment as the buyer saw it, so that no other is charged.' }),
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

async function buy(
  dependencies: Dependencies,
  { token, replaces, payBy, amount, ...wanted }: z.output<typeof orderSchema>,
  whoever: () => Buyer,
  member?: Member,
): Promise<{ url: string }> {
  const { terms, agreed } = await quote(dependencies, wanted, member);
  const buyer = agreed?.buyer ?? whoever();
  if (chargesOf(terms, payBy).amount !== amount)
    throw new ApiError('conflict', 'The price has changed. Reload the page to see it.');

  const id = hashId(token);
  const earlier = agreed ? agreed.purchaseId : replaces && hashId(replaces);
  if (earlier && earlier !== id && (await abandonPurchase(dependencies, earlier)) === 'paid' && agreed)
    return { url: dependencies.linkTo(paths.bought(earlier)) };
  if (agreed) await takeTurn(dependencies, agreed.id, agreed.purchaseId, id);
  const backTo = wanted.private ? paths.buyPrivate(wanted.private) : paths.buy(terms.offerId);
  return startPurchase(dependencies, { token, buyer, terms, payBy, backTo, privateOfferId: agreed?.id });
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
