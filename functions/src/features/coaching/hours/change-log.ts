import * as z from 'zod';
import { LARGEST_GROUP } from '#domain/coaching/hours/log.ts';
import { ApiError } from '#domain/errors.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { emailAddress, requiredLine } from '#domain/text/fields.ts';
import { daysBetween, localDate } from '#domain/time/calendar.ts';
import { hostIdOf } from '#functions/features/calendar/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { countings, countingSchema, loggedHours } from './collections.ts';
import { attendedWith } from './read-log.ts';

type Coach = Pick<StaffMember, 'id' | 'role'>;

const day = z.iso.date('Please choose a date');
const hours = z.number('Please give the hours as a number, such as 1.5').min(0, 'Hours cannot be below 0');

const entryForm = z.object({
  name: requiredLine('The name'),
  email: emailAddress,
  groupSize: z
    .int('Please give a whole number')
    .min(1, 'It is 1 for an individual')
    .max(LARGEST_GROUP, `The ICF counts groups of up to ${LARGEST_GROUP}`)
    .default(1),
  startsOn: day,
  endsOn: day,
  paidHours: hours.default(0),
  freeHours: hours.default(0),
});
type EntryForm = z.output<typeof entryForm>;

function requirePossible({ startsOn, endsOn, paidHours, freeHours }: EntryForm, latest: string): void {
  const refuse = (field: keyof EntryForm, message: string): never => {
    throw new ApiError('invalid', message, { [field]: message });
  };
  if (endsOn < startsOn) refuse('endsOn', 'It cannot end before it starts');
  if (endsOn > latest) refuse('endsOn', 'Only coaching that has happened can be logged');
  if (Math.round(60 * (paidHours + freeHours)) === 0)
    refuse('paidHours', 'Please give some hours, paid or pro bono');
  if (paidHours + freeHours > 24 * (daysBetween(startsOn, endsOn) + 1))
    refuse('paidHours', 'That is more hours than those days have');
}

/** It looks only among the caller's own, so it tells them nothing of who else is a member. */
async function findClient({ db }: Dependencies, caller: Coach, email: string): Promise<string | null> {
  const [met] = (await attendedWith(db, hostIdOf(caller)).where('email', '==', email).limit(1).get()).docs;
  if (met) return met.data().memberId;
  const theirs = members.in(db).where('coachId', '==', caller.role === 'super_admin' ? null : caller.id);
  return (await theirs.where('email', '==', email).limit(1).get()).docs[0]?.id ?? null;
}

/** With no form, it deletes the entry. */
export async function saveEntry(
  dependencies: Dependencies,
  caller: Coach,
  id: string,
  form?: EntryForm,
): Promise<Done> {
  const { db, clock } = dependencies;
  // The zone where the day is furthest on, since the coach could be anywhere.
  if (form) requirePossible(form, localDate(clock.now(), 'Pacific/Kiritimati'));
  const [reference, hostId] = [loggedHours.in(db).doc(id), hostIdOf(caller)];
  const memberId = form ? await findClient(dependencies, caller, form.email) : null;
  await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    requireFound(!before || before.hostId === hostId, 'entry of yours');
    if (!before && !form) return;
    if (form) {
      const [paidMinutes, freeMinutes] = [Math.round(60 * form.paidHours), Math.round(60 * form.freeHours)];
      transaction.set(reference, { ...form, hostId, memberId, paidMinutes, freeMinutes });
    } else transaction.delete(reference);
    const action = form ? 'hours.entered' : 'hours.deleted';
    audit(dependencies, transaction, { actor: caller.id, action, subject: reference.path });
  });
  return {};
}

export const enterHours = defineRoute({
  endpoint: 'PUT /api/admin/coaching-log/entries/{id}',
  summary: 'Log hours that were coached in a group, or away from this site',
  access: 'coach',
  params: idParams,
  body: entryForm,
  reply: done,
  handle: (dependencies, { caller, params, body }) => saveEntry(dependencies, caller, params.id, body),
});

export const deleteHours = defineRoute({
  endpoint: 'DELETE /api/admin/coaching-log/entries/{id}',
  summary: 'Delete hours that the caller entered',
  access: 'coach',
  params: idParams,
  reply: done,
  handle: (dependencies, { caller, params }) => saveEntry(dependencies, caller, params.id),
});

export const countClient = defineRoute({
  endpoint: 'PUT /api/admin/coaching-log/clients/{id}',
  summary: 'Say how one client’s sessions count in the caller’s log',
  access: 'coach',
  params: idParams,
  body: z.object({ counting: countingSchema }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db } = dependencies;
    const hostId = hostIdOf(caller);
    await db.runTransaction(async (transaction) => {
      const met = await transaction.get(attendedWith(db, hostId).where('memberId', '==', id).limit(1));
      requireFound(met.docs[0], 'client in your log');
      transaction.set(countings.in(db, id).doc(hostId), body);
      const subject = members.in(db).doc(id).path;
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'client.hours-counted',
        subject,
        details: body,
      });
    });
    return {};
  },
});
