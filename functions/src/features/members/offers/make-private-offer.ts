import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import { currentPlans, findPlan, isByAgreement, requirePlan } from '#domain/members/billing/plans.ts';
import { givesInWords, instalmentsInWords } from '#domain/members/offers/in-words.ts';
import { termsOf } from '#domain/members/offers/offer.ts';
import { MOST_INSTALMENTS, type Terms } from '#domain/members/offers/terms.ts';
import { decimalsOf, formatMoney } from '#domain/money/money.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { requireMoney } from '#domain/money/written-money.ts';
import { paths } from '#domain/site/paths.ts';
import { emailAddress, line, requiredLine } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { toMember, toVisitor } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { agreedPlanSchema, privateOffers, type PrivateOffer } from './collections.ts';
import { abandonPurchase } from './start-purchase.ts';

const OFFER_LASTS = 30 * DAY;

async function memberAt({ db }: Dependencies, email: string): Promise<Member | undefined> {
  const [found] = (await members.in(db).where('email', '==', email).limit(1).get()).docs;
  return found && { ...found.data(), id: found.id };
}

/** Its name, and its price in words. */
export function describeOffer(
  { catalogue }: Dependencies,
  offer: z.output<typeof agreedPlanSchema> | { terms: Terms },
): { name: string; price: string } {
  if ('plan' in offer)
    return {
      name: findPlan(catalogue.pricing, offer.plan).name,
      price: `${formatMoney(offer.amount, offer.currency)} a ${offer.interval}`,
    };
  const { name, price, currency, instalments } = offer.terms;
  return {
    name,
    price:
      formatMoney(price, currency) + (instalments ? `, or ${instalmentsInWords(instalments, currency)}` : ''),
  };
}

const essence = (offer: PrivateOffer | undefined): unknown =>
  offer && 'terms' in offer ? offer.terms : { ...offer, expireAt: null };

/**
 * Stores an offer in place of the person's last, and emails it. The same one again changes nothing. The link is to our
 * own page, because a Stripe checkout lasts only a day.
 */
async function send(
  dependencies: Dependencies,
  actor: string,
  email: string,
  member: Member | undefined,
  offer: PrivateOffer,
): Promise<Date> {
  const { db, clock, catalogue, linkTo } = dependencies;
  const reference = privateOffers.in(db).doc(member?.id ?? hashId(email));
  const { stands, replaced } = await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    if (before && before.expireAt > clock.now() && isDeepStrictEqual(essence(before), essence(offer)))
      return { stands: before };
    transaction.set(reference, offer);
    const { name, price } = describeOffer(dependencies, offer);
    const isSale = 'terms' in offer;
    const subject = isSale ? `Your offer: ${name}` : `Your place on ${name}`;
    queueLetter(dependencies, transaction, {
      ...(member ? toMember(member) : toVisitor(email)),
      kind: 'private-offer',
      subject,
      heading: subject,
      paragraphs: [
        `As agreed, ${name} is ${price}. The price is held for you until ${formatDay(offer.expireAt, (member ?? catalogue.site).timeZone)}.`,
      ],
      facts: isSale
        ? givesInWords(offer.terms.gives, dependencies.catalogue).map((value) => ({
            label: 'Includes',
            value,
          }))
        : [],
      action: isSale
        ? { label: 'See the offer', url: linkTo(paths.buyPrivate(offer.token)) }
        : { label: `Join ${name}`, url: linkTo(paths.subscription) },
      reason: `${catalogue.site.name} made this offer for you alone. Reply if you have a question.`,
    });
    audit(dependencies, transaction, {
      actor,
      action: 'billing.offer-made',
      subject: reference.path,
      details: isSale
        ? { amount: offer.terms.price, currency: offer.terms.currency }
        : { plan: offer.plan, amount: offer.amount, currency: offer.currency, interval: offer.interval },
    });
    return { stands: offer, replaced: before };
  });
  if (replaced && 'terms' in replaced && replaced.purchaseId)
    await abandonPurchase(dependencies, replaced.purchaseId);
  return stands.expireAt;
}

export const offerPlan = defineRoute({
  endpoint: 'POST /api/admin/billing/offers',
  summary: 'Offer a member a subscription at an agreed price',
  access: 'admin',
  body: z.object({
    email: emailAddress,
    plan: z.string().optional().meta({ description: 'Left out, it is the last plan that lists no price.' }),
    price: writtenMoney,
    interval: z.enum(INTERVALS),
  }),
  reply: agreedPlanSchema.extend({ name: z.string(), url: z.string() }),
  async handle(dependencies, { caller, body: { email, price, interval, ...body } }) {
    const { clock, catalogue, linkTo } = dependencies;
    const { currency } = catalogue.pricing;
    const paid = currentPlans(catalogue.pricing).filter((plan) => plan.price !== 0);
    const { id: plan } = requirePlan(paid, body.plan ?? paid.findLast(isByAgreement)?.id ?? '');
    const amount = requireMoney({ name: 'price', label: 'The price' }, price, {
      currency,
      least: 10 ** decimalsOf(currency),
    });
    const member = await memberAt(dependencies, email);
    if (!member) {
      const message = 'No member has this address. Add them under Users first';
      throw new ApiError('invalid', message, { email: message });
    }
    const offer = { plan, amount, currency, interval, expireAt: after(clock.now(), OFFER_LASTS) };
    const expireAt = await send(dependencies, caller.id, email, member, offer);
    return { ...offer, expireAt, name: member.name, url: linkTo(paths.subscription) };
  },
});

/** Gives the time until which it is held. */
export async function offerTerms(
  dependencies: Dependencies,
  actor: string,
  { name, email }: { name: string; email: string },
  terms: Terms,
): Promise<Date> {
  const known = await memberAt(dependencies, email);
  // Anyone can sign up with any address, so until it is proved the offer waits at the address.
  const member = known?.emailVerified ? known : undefined;
  if (!member && !name) {
    const message = 'Their name is needed, since no member has confirmed this address';
    throw new ApiError('invalid', message, { name: message });
  }
  const offer = {
    terms,
    token: randomBytes(24).toString('base64url'),
    prospect: member ? null : { name, email },
    purchaseId: null,
    expireAt: after(dependencies.clock.now(), OFFER_LASTS),
  };
  return send(dependencies, actor, email, member, offer);
}

const LABELS: Record<string, string> = {
  price: 'The price',
  instalments: 'The number of payments',
  instalmentPrice: 'Each monthly payment',
  sessions: 'A number of sessions',
  validMonths: 'A number of months',
  plan: 'The plan',
  planMonths: 'A number of months',
  course: 'The course',
  engagement: 'The engagement',
  agreement: 'The agreement',
};

const count = (least: number, most: number): z.ZodOptional<z.ZodInt> => {
  const message = `Enter a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message).optional();
};

export const offerPackage = defineRoute({
  endpoint: 'POST /api/admin/private-offers',
  summary: 'Offer anybody a package at an agreed price',
  access: 'admin',
  body: z.object({
    email: emailAddress,
    name: line('Their name').default(''),
    title: requiredLine('A name for the package'),
    price: writtenMoney,
    instalments: count(2, MOST_INSTALMENTS),
    instalmentPrice: writtenMoney.optional(),
    sessions: count(1, 500),
    validMonths: count(1, 120),
    plan: line('The plan').optional(),
    planMonths: count(1, 120),
    course: line('The course').optional(),
    engagement: line('The engagement').optional(),
    agreement: line('The agreement').optional(),
  }),
  reply: z.object({ expireAt: z.date() }),
  async handle(dependencies, { caller, body: { email, name, ...written } }) {
    const { catalogue } = dependencies;
    const terms = termsOf('private', written, { ...catalogue, sessionTypes: [] }, (field, problem) => {
      const message = `${LABELS[field]} ${problem}`;
      throw new ApiError('invalid', message, { [field]: message });
    });
    return { expireAt: await offerTerms(dependencies, caller.id, { name, email }, terms) };
  },
});
