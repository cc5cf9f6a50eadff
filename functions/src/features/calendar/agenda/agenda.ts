import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { appointmentSchema, upcoming, type Appointment } from '#domain/calendar/agenda/appointment.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { agendas } from './collections.ts';

const CURRENT = 'current';
const UPCOMING_SHOWN = 3;

export function putOnAgendas(
  { db }: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  appointment: Appointment,
): void {
  const appointments = { [appointment.uid]: appointment };
  for (const id of memberIds)
    transaction.set(agendas.in(db, id).doc(CURRENT), { appointments }, { merge: true });
}

export function takeOffAgendas(
  { db }: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  { uid }: Appointment,
): void {
  const appointments = { [uid]: FieldValue.delete() };
  for (const id of memberIds)
    transaction.set(agendas.in(db, id).doc(CURRENT), { appointments }, { merge: true });
}

export function isOpenTo(dependencies: Dependencies, member: Member, { needs, uid }: Appointment): boolean {
  return needs ? !isLocked(dependencies, member, needs, uid) : !member.suspended;
}

/** Past and future, less what the member's plan no longer opens. */
export async function readAgenda(dependencies: Dependencies, member: Member): Promise<Appointment[]> {
  const agenda = (await agendas.in(dependencies.db, member.id).doc(CURRENT).get()).data();
  return Object.values(agenda?.appointments ?? {}).filter((appointment) =>
    isOpenTo(dependencies, member, appointment),
  );
}

export const upcomingView = z.array(
  appointmentSchema.pick({ uid: true, type: true, title: true, start: true, href: true }),
);

export async function readUpcoming(
  dependencies: Dependencies,
  member: Member,
): Promise<z.input<typeof upcomingView>> {
  return upcoming(await readAgenda(dependencies, member), dependencies.clock.now()).slice(0, UPCOMING_SHOWN);
}
