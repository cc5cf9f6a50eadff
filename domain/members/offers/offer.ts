import * as z from 'zod';
import { ContentError } from '#domain/content/content-error.ts';
import { frontMatter, writtenText, yesOrNo } from '#domain/content/written.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { readMoney, smallestStep } from '#domain/money/written-money.ts';
import { offers } from '#domain/site/offered.ts';
import { anyOf } from '#domain/text/counts.ts';
import { sameWords } from '#domain/text/words.ts';
import type { Pricing } from '../billing/plans.ts';
import { MOST_INSTALMENTS, type Terms } from './terms.ts';

const count = (least: number, most: number): z.ZodOptional<z.ZodInt> =>
  z.int().min(least).max(most).optional();

/** The fields of a file in `content/offers/`. Its body is the sales page. */
export const offerSchema = frontMatter({
  title: writtenText,
  summary: writtenText.meta({ description: 'For its card, and under its title.', widget: 'long' }),
  price: writtenMoney.describe('Paid at once. Any tax comes out of it.'),
  instalments: count(2, MOST_INSTALMENTS).meta({
    title: 'Number of monthly payments',
    description: 'Leave it empty to take only the whole price.',
  }),
  instalmentPrice: writtenMoney
    .optional()
    .meta({ title: 'Each monthly payment', description: 'Left empty, it is an equal share of the price.' }),
  sessions: count(1, 500).meta({ title: 'One-to-one sessions' }),
  sessionType: writtenText
    .optional()
    .describe('The short name of the one type that they are for. Left empty, any that takes a credit.'),
  validMonths: count(1, 120).meta({
    title: 'Months that it lasts',
    description: 'Sessions need this. Without it, a course has no end.',
  }),
  plan: writtenText.optional().meta({ title: 'Plan included', description: 'Its name or its short name.' }),
  planMonths: count(1, 120).meta({ title: 'Months of that plan' }),
  course: writtenText.optional().meta({ title: 'Course included', description: 'Its title or its id.' }),
  event: writtenText.optional().meta({
    title: 'Ticket to the event',
    description: 'Its title in the console. The ticket is for the next of that name.',
  }),
  engagement: writtenText
    .optional()
    .meta({ title: 'Engagement that it starts', description: 'Its title or its short name.' }),
  agreement: writtenText.optional().meta({
    title: 'Agreement to sign before booking',
    description: 'Its title. The buyer cannot book a session until they have signed it.',
  }),
  featured: yesOrNo.default(false).describe('It comes first among the offers.'),
  sample: yesOrNo
    .default(false)
    .meta({ title: 'Only a sample', description: 'It is made up, so the live site leaves it out.' }),
});
export type WrittenOffer = z.output<typeof offerSchema>;

export interface Offer extends Terms {
  summary: string;
}

export interface Stock {
  pricing: Pricing;
  courses: { id: string; title: string }[];
  engagements: { id: string; title: string }[];
  agreements: { id: string; title: string }[];
  /** The types of session that a credit can pay for. */
  sessionTypes: { id: string; title: string }[];
}

/** What is wrong with an offer, by field. */
export type Refuse = (field: keyof WrittenOffer, message: string) => never;

type Sold = Omit<WrittenOffer, 'summary' | 'featured' | 'sample'>;

/** Checks an offer against the rest of the business, whether it is a file or typed in the console. */
export function termsOf(offerId: string, written: Sold, stock: Stock, refuse: Refuse): Terms {
  const {
    title,
    instalments: count,
    sessions = 0,
    validMonths = null,
    planMonths = 0,
    event = null,
  } = written;
  const { currency, plans } = stock.pricing;

  function money(field: 'price' | 'instalmentPrice'): number {
    const amount = readMoney(written[field] ?? '', currency);
    if (typeof amount !== 'number') return refuse(field, amount.problem);
    return amount > 0 ? amount : refuse(field, 'must be more than 0');
  }
  function named(
    field: 'plan' | 'course' | 'sessionType' | 'engagement' | 'agreement',
    among: { id: string; title: string }[],
  ): string | null {
    const name = written[field];
    if (name === undefined) return null;
    const found = among.find(({ id, title }) => sameWords(id, name) || sameWords(title, name));
    const choices =
      among.length > 0
        ? `must be ${anyOf(among.map(({ title }) => title))}, not “${name}”`
        : 'names something that the site does not have';
    return found?.id ?? refuse(field, choices);
  }

  const gives = {
    ...{ sessions, validMonths, planMonths, event },
    sessionType: named('sessionType', stock.sessionTypes),
    plan: named(
      'plan',
      plans.map(({ id, name }) => ({ id, title: name })),
    ),
    course: named('course', stock.courses),
    engagement: named('engagement', stock.engagements),
    agreement: named('agreement', stock.agreements),
  };
  const hasMore = Boolean(sessions || gives.plan || gives.course);
  if (!hasMore && !event)
    refuse('sessions', 'is needed, or else a plan, a course or an event, so that the buyer gets something');
  if (event && !offers('events')) refuse('event', 'needs events, which are turned off');
  if (event && (hasMore || count))
    refuse('event', 'is sold alone and paid at once, since a ticket is refunded if the event is called off');
  if (sessions && !validMonths) refuse('validMonths', 'is needed, to say how long the sessions last');
  if (gives.agreement && !sessions && !gives.plan)
    refuse('agreement', 'is signed before booking, so it needs sessions or a plan');
  if (gives.plan && !planMonths) refuse('planMonths', 'is needed, to say how long the plan lasts');
  if (planMonths && !gives.plan) refuse('plan', 'is needed, to say what the months are of');
  if (written.instalmentPrice !== undefined && !count)
    refuse('instalments', 'is needed, to say how many payments there are');

  const price = money('price');
  const amount = count && (written.instalmentPrice === undefined ? price / count : money('instalmentPrice'));
  if (amount && amount % smallestStep(currency) !== 0)
    refuse('instalmentPrice', `is needed, since the price does not divide into ${count} equal payments`);
  if (count && amount && amount * count < price)
    refuse('instalmentPrice', 'makes the payments come to less than the price');
  return {
    offerId,
    name: title,
    currency,
    price,
    instalments: count && amount ? { count, amount } : null,
    gives,
  };
}

export function readOffer(
  { id, file, fields }: { id: string; file: string; fields: WrittenOffer },
  stock: Stock,
): Offer {
  const terms = termsOf(id, fields, stock, (field, message) => {
    throw new ContentError(`${file}: "${field}" ${message}.`, { [field]: message });
  });
  return { ...terms, summary: fields.summary };
}
