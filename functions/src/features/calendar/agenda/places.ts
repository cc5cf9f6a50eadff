import type { Transaction } from 'firebase-admin/firestore';
import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { putOnAgendas, takeOffAgendas } from './agenda.ts';
import { tellMembers, type News } from './tell-members.ts';

export type Words = Omit<News, 'purpose'>;

/** Puts an appointment, new or changed, on each member's agenda, and emails them an invitation. */
export function invite(
  dependencies: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  appointment: Appointment,
  words: Words,
): void {
  putOnAgendas(dependencies, transaction, memberIds, appointment);
  tellMembers(dependencies, transaction, memberIds, appointment, { purpose: 'invite', ...words });
}

/** Takes it off their agendas, and emails them the cancellation that takes it out of their own calendars. */
export function withdraw(
  dependencies: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  appointment: Appointment,
  words: Words,
): void {
  takeOffAgendas(dependencies, transaction, memberIds, appointment);
  tellMembers(dependencies, transaction, memberIds, appointment, { purpose: 'withdraw', ...words });
}
