import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import { requireAnswers } from '#domain/calendar/one-to-ones/answers.ts';
import { isLate } from '#domain/calendar/one-to-ones/notice.ts';
import type { SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import { NOTHING } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { linkTag, slug } from '#domain/text/fields.ts';
import { purchases, startPurchase, type Buyer } from '#functions/features/members/public.ts';
import { requireReadyToBook } from '#platform/before-booking.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { recordId } from '#platform/store/records.ts';
import { bookingForm } from '../booking/booking-form.ts';
import { OWNER } from '../booking/collections.ts';
import { freeWithAny, hostsFor, requireType } from '../one-to-ones/hosts.ts';
import { sessionForm } from '../one-to-ones/place-session.ts';
import { HOLD_MINUTES, holdTime } from './hold.ts';
import { freeTime, giveUp } from './settle.ts';

const CREDIT_MONTHS = 12;
const VISITOR = { coachId: null };

const order = sessionForm.omit({ kind: true }).extend({
  type: slug,
  amount: z.int().meta({ description: 'The price as the buyer saw it, so that no other is charged.' }),
  token: z.uuidv4().meta({ description: 'Made by the browser, anew for each time or address.' }),
  replaces: z.uuidv4().optional().meta({ description: 'The token of its last try, which is given up.' }),
  partnerTag: linkTag.optional(),
});

const checkoutView = z.object({
  id: z.string(),
  url: z.string(),
  /** Where somebody who leaves Checkout is sent, which frees their time. */
  backTo: z.string(),
  isHeld: z.boolean(),
});

function requirePriced(dependencies: Dependencies, id: string): SessionType & { price: number } {
  const { price, ...type } = requireType(dependencies, id);
  if (price === null) throw new ApiError('conflict', `${type.title} cannot be bought by itself.`);
  return { ...type, price };
}

export async function payToBook(
  dependencies: Dependencies,
  buyer: Buyer,
  { token, replaces, amount, start, topic = '', ...form }: z.output<typeof order>,
): Promise<z.output<typeof checkoutView>> {
  const { db, catalogue } = dependencies;
  const member = buyer.id !== undefined ? buyer : undefined;
  const type = requirePriced(dependencies, form.type);
  if (amount !== type.price)
    throw new ApiError('conflict', 'The price has changed. Reload the page to see it.');
  if (member) await requireReadyToBook(dependencies, member);
  const answers = requireAnswers(type, form.answers);
  const id = hashId(token);
  const earlier = (await purchases.in(db).doc(id).get()).data();
  if (earlier && (earlier.state !== 'open' || earlier.terms.offerId !== `session:${type.id}`))
    throw new ApiError('conflict', 'That checkout has closed. Please choose a time again.');
  if (replaces && replaces !== token) await giveUp(dependencies, hashId(replaces));

  const { email, timeZone } = buyer;
  const asked = { start, topic, answers, email, timeZone, memberId: member?.id ?? null };
  const hold = await holdTime(
    dependencies,
    id,
    type,
    await hostsFor(dependencies, type, member ?? VISITOR),
    asked,
  );
  const { partnerTag } = form;
  const query = new URLSearchParams({ left: id, ...(partnerTag && { ref: partnerTag }) });
  const backTo = `${member ? paths.sessions : paths.bookType(type.id)}?${query}`;
  const terms = {
    ...{ offerId: `session:${type.id}`, name: type.title, at: hold.start },
    ...{ currency: catalogue.pricing.currency, price: type.price, instalments: null },
    gives: { ...NOTHING, sessions: 1, sessionType: type.id, validMonths: CREDIT_MONTHS },
  };
  const { url } = await startPurchase(dependencies, {
    ...{ token, buyer, terms, backTo, partnerTag, payBy: 'once', lastsMinutes: HOLD_MINUTES },
    coachId: hold.hostId === OWNER ? null : hold.hostId,
  }).catch(async (error: unknown) => {
    await freeTime(dependencies, id, { forget: !earlier?.checkout });
    throw error;
  });
  return { id, url, backTo, isHeld: hold.isHeld };
}

export const listTypeSlots = defineRoute({
  endpoint: 'GET /api/booking/types/{id}/slots',
  summary: 'The times at which a visitor can pay to book a type of session',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  params: z.object({ id: slug }),
  reply: z.object({ slots: z.array(intervalSchema.extend({ isLate: z.boolean() })) }),
  async handle(dependencies, { params }) {
    const type = requirePriced(dependencies, params.id);
    const slots = await freeWithAny(dependencies, await hostsFor(dependencies, type, VISITOR));
    const now = dependencies.clock.now();
    return {
      slots: slots.map((slot) => ({ ...slot, isLate: isLate(slot.start, type.cancelNoticeHours, now) })),
    };
  },
});

export const payAsVisitor = defineRoute({
  endpoint: 'POST /api/booking/checkout',
  summary: 'Hold a time, and get the address at which to pay for it, with no account',
  access: 'public',
  limit: FORM_LIMIT,
  body: order.extend(bookingForm.pick({ name: true, email: true, timeZone: true, origin: true }).shape),
  reply: checkoutView,
  handle: (dependencies, { body: { name, email, timeZone, origin, ...form } }) =>
    payToBook(dependencies, { name, email, timeZone, source: origin.source }, form),
});

export const payAsMember = defineRoute({
  endpoint: 'POST /api/sessions/checkout',
  summary: 'Hold a time, and get the address at which to pay for it',
  access: 'member',
  limit: FORM_LIMIT,
  body: order,
  reply: checkoutView,
  handle: (dependencies, { caller, body }) => payToBook(dependencies, caller, body),
});

export const leaveCheckout = defineRoute({
  endpoint: 'POST /api/booking/release',
  summary: 'Close the checkout for a session, and book its time if it was paid for, or else free it',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ id: recordId }),
  reply: z.object({ isPaid: z.boolean() }),
  handle: async (dependencies, { body }) => ({ isPaid: await giveUp(dependencies, body.id) }),
});
