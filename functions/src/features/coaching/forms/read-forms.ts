import * as z from 'zod';
import { scalesIn } from '#domain/coaching/forms/answers.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, recordId, requireFound } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { filledForms, filledSchema, type Filled } from './collections.ts';
import { requireForm } from './fill-in.ts';

/** Two years of fortnightly sessions, and the worksheets beside them. */
const MOST_LISTED = 80;

export const filledView = filledSchema.omit({ sentAt: true, begunAt: true });

const isOpenToCoach = (member: Member, { sentAt }: Filled): boolean =>
  sentAt !== null && reachesCoach(member, sentAt);

/** Nothing, unless the member has sent it to the coach whom they have now. */
export async function readAsCoach(
  { db }: Dependencies,
  client: Member,
  id: string,
): Promise<Filled | undefined> {
  const form = (await filledForms.in(db, client.id).doc(id).get()).data();
  return form && isOpenToCoach(client, form) ? form : undefined;
}

const listView = z.object({
  forms: z.array(filledSchema.pick({ title: true, sentOn: true }).extend({ id: z.string() })),
  scales: z.array(
    z.object({
      id: z.string(),
      question: z.string(),
      outOf: z.int(),
      points: z.array(z.object({ date: calendarDate, value: z.int() })),
    }),
  ),
});

async function list(
  { db }: Dependencies,
  memberId: string,
  isShown: (form: Filled) => boolean,
): Promise<z.input<typeof listView>> {
  const { docs } = await filledForms.in(db, memberId).orderBy('begunAt', 'desc').limit(MOST_LISTED).get();
  const forms = docs.map((one) => ({ ...one.data(), id: one.id })).filter(isShown);
  const sent = forms.flatMap(({ sentOn, ...form }) => (sentOn ? { ...form, sentOn } : [])).reverse();
  return { forms, scales: scalesIn(sent.sort((a, b) => a.sentOn.localeCompare(b.sentOn))) };
}

/** The latest first. */
export async function readSentForms({ db }: Dependencies, memberId: string): Promise<Filled[]> {
  const sent = filledForms.in(db, memberId).where('sentAt', '!=', null).orderBy('sentAt', 'desc');
  return (await sent.limit(MOST_LISTED).get()).docs.map((one) => one.data());
}

export const listOwnForms = defineRoute({
  endpoint: 'GET /api/forms',
  summary: 'The forms that the member has begun, the latest first, and each scale over time',
  access: 'member',
  reply: listView,
  handle: (dependencies, { caller }) => list(dependencies, caller.id, () => true),
});

export const readOwnForm = defineRoute({
  endpoint: 'GET /api/forms/{id}',
  summary: 'A form, with the member’s answers so far',
  access: 'member',
  params: idParams,
  reply: filledView.extend({ coach: z.string(), isOpenToCoach: z.boolean() }),
  async handle(dependencies, { caller, params }) {
    const [form, coach] = await Promise.all([
      requireForm(dependencies, caller.id, params.id),
      coachOf(dependencies, caller),
    ]);
    return {
      ...form,
      coach: coach?.name ?? dependencies.catalogue.site.name,
      isOpenToCoach: isOpenToCoach(caller, form),
    };
  },
});

export const listClientForms = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/forms',
  summary: 'The forms that a client has sent to the caller, and each scale over time',
  access: 'coach',
  params: idParams,
  reply: listView,
  async handle(dependencies, { caller, params }) {
    const client = await requireClient(dependencies, caller, params.id);
    return list(dependencies, client.id, (form) => isOpenToCoach(client, form));
  },
});

export const readClientForm = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/forms/{formId}',
  summary: 'A form that a client has sent to the caller',
  access: 'coach',
  params: idParams.extend({ formId: recordId }),
  reply: filledView,
  async handle(dependencies, { caller, params }) {
    const client = await requireClient(dependencies, caller, params.id);
    return requireFound(
      await readAsCoach(dependencies, client, params.formId),
      'form that they have shared with you',
    );
  },
});
