import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { newStep } from '#domain/coaching/engagements/engagement.ts';
import type { Template } from '#domain/coaching/engagements/read-templates.ts';
import { ApiError } from '#domain/errors.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import { purchases, seatsOf } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { CONTENDED, idParams, recordId } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { advance } from './advance.ts';
import { openEngagements } from './collections.ts';
import { holdEngagement, type Held } from './hold.ts';

const MOST_OPEN = 3;
const MOST_DAYS_AWAY = 366;

export const clientEngagement = idParams.extend({ engagementId: recordId });

interface Start {
  startsOn: string;
  companyId?: string | null;
  purchaseId?: string;
}

function begin(
  dependencies: Dependencies,
  transaction: Transaction,
  held: Held,
  template: Template,
  start: Start,
): Promise<void> {
  const { startsOn, companyId = null, purchaseId = null } = start;
  const { id: templateId, title, weeks, beforeSessions, nextOffer } = template;
  return advance(dependencies, transaction, held, {
    ...{ templateId, title, beforeSessions, nextOffer, startsOn, companyId, purchaseId },
    endsOn: addDays(startsOn, 7 * weeks),
    goals: [],
    steps: template.steps.map((step, index) => newStep(hashId(held.member.id, held.id, index), step)),
    closedOn: null,
    wakesAt: null,
    createdAt: dependencies.clock.now(),
  });
}

export async function requireSeat(
  { db }: Dependencies,
  transaction: Transaction,
  memberId: string,
  companyId: string | null,
): Promise<void> {
  if (!companyId) return;
  const { docs } = await transaction.get(seatsOf(db, memberId));
  const message = 'They have no seat at that company';
  if (!docs.some((seat) => seat.data().companyId === companyId))
    throw new ApiError('conflict', message, { companyId: message });
}

export function requireNearby(field: string, date: string, today: string, most = MOST_DAYS_AWAY): void {
  const message = `Choose a date within ${most} days of today`;
  if (Math.abs(daysBetween(today, date)) > most) throw new ApiError('invalid', message, { [field]: message });
}

const startForm = z.object({
  template: z.string(),
  startsOn: z.iso.date('Please choose a date'),
  companyId: recordId.nullable().default(null),
});

export function startEngagement(
  dependencies: Dependencies,
  actor: string,
  memberId: string,
  id: string,
  form: z.output<typeof startForm>,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const template = catalogue.engagements.find((one) => one.id === form.template);
  if (!template) throw new ApiError('not_found', 'That template is no longer there. Reload the page.');
  return db.runTransaction(async (transaction) => {
    const held = await holdEngagement(dependencies, transaction, memberId, id);
    if (held.engagement) return;
    const today = memberDate(held.member, clock.now());
    requireNearby('startsOn', form.startsOn, today);
    const over = 'From that day it would already be over. Check the year';
    if (addDays(form.startsOn, 7 * template.weeks) < today)
      throw new ApiError('invalid', over, { startsOn: over });
    const open = (await transaction.get(openEngagements(db, memberId))).docs.map((one) => one.data());
    if (open.some(({ templateId, startsOn }) => templateId === template.id && startsOn === form.startsOn))
      throw new ApiError('conflict', 'They already have this engagement, from that day.');
    if (open.length >= MOST_OPEN)
      throw new ApiError('conflict', `A client can have ${MOST_OPEN} open engagements. Close one first.`);
    await requireSeat(dependencies, transaction, memberId, form.companyId);
    await begin(dependencies, transaction, held, template, form);
    audit(dependencies, transaction, {
      actor,
      action: 'client.engagement-started',
      subject: members.in(db).doc(memberId).path,
    });
  }, CONTENDED);
}

export const startEngagementRoute = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/engagements/{engagementId}',
  summary: 'Start an engagement with a client, from a template',
  access: 'coach',
  params: clientEngagement,
  body: startForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    const client = await requireClient(dependencies, caller, params.id);
    await startEngagement(dependencies, caller.id, client.id, params.engagementId, body);
    return {};
  },
});

/** A purchase starts its engagement, after any that is running. All its money going back closes it. */
export async function followPurchase(dependencies: Dependencies, id: string): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  await db.runTransaction(async (transaction) => {
    const purchase = (await transaction.get(purchases.in(db).doc(id))).data();
    if (purchase?.state !== 'paid' || !purchase.memberId || !purchase.terms.gives.engagement) return;
    const { memberId, terms, paid, returned } = purchase;
    if (!(await transaction.get(members.in(db).doc(memberId))).exists) return;
    const held = await holdEngagement(dependencies, transaction, memberId, id);
    const today = memberDate(held.member, clock.now());
    if (returned > 0 && returned >= paid) {
      if (held.engagement?.closedOn === null)
        await advance(dependencies, transaction, held, { ...held.engagement, closedOn: today });
      return;
    }
    const template = catalogue.engagements.find((one) => one.id === terms.gives.engagement);
    if (held.engagement || !template) return;
    const { docs } = await transaction.get(openEngagements(db, memberId));
    const startsOn = [today, ...docs.map((one) => addDays(one.data().endsOn, 1))].sort().at(-1) ?? today;
    await begin(dependencies, transaction, held, template, { startsOn, purchaseId: id });
  }, CONTENDED);
}
