import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { appointmentSchema, occurrences, type Appointment } from '#domain/calendar/agenda/appointment.ts';
import { describeSession } from '#domain/calendar/booking/when.ts';
import type { Member } from '#domain/members/account/member.ts';
import { notify } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue, enqueueOnce, type Job } from '#platform/jobs/job.ts';
import { makeInvitation } from '#platform/mail/invitation.ts';
import { toMember, type Letter } from '#platform/mail/letter.ts';
import { deliverLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { isOpenTo } from './agenda.ts';

/** `invite` and `withdraw` change the member's own calendar. Only `invite` and `remind` give the meeting link. */
const newsSchema = z.object({
  purpose: z.enum(['invite', 'withdraw', 'remind', 'inform']),
  subject: z.string(),
  text: z.string(),
});

/** What a member has just done themselves is confirmed by email, and is no news for their inbox. */
export type News = z.output<typeof newsSchema> & { isOwnDoing?: boolean };

async function write(
  dependencies: Dependencies,
  member: Member,
  appointment: Appointment,
  news: News,
): Promise<Letter | undefined> {
  const { clock, linkTo, catalogue } = dependencies;
  const { purpose, subject, text } = news;
  const givesPlace = purpose === 'invite' || purpose === 'remind';
  const [next] = occurrences(appointment, clock.now(), 1);
  if (givesPlace && !isOpenTo(dependencies, member, appointment)) return undefined;
  if (purpose === 'remind' && !(next && member.notifications.email)) return undefined;

  const link = givesPlace ? appointment.place : '';
  const meeting = { ...appointment, link, attendee: { email: member.email } };
  const method = purpose === 'invite' ? 'REQUEST' : purpose === 'withdraw' && 'CANCEL';
  const hasLeftGroup = purpose === 'withdraw' && appointment.weeklyIn;
  const when = {
    label: appointment.weeklyIn ? 'Next meeting' : 'When',
    value: describeSession(next ?? appointment, member.timeZone),
  };
  return {
    kind: 'agenda',
    ...toMember(member),
    subject,
    heading: subject,
    paragraphs: [text],
    facts: hasLeftGroup ? [] : [when, ...(link ? [{ label: 'Where', value: link }] : [])],
    action: { label: 'See the details', url: linkTo(appointment.href) },
    ...(method && { calendar: await makeInvitation(dependencies, meeting, method) }),
    reason: `This is about a place that was booked in your ${catalogue.site.name} account.`,
  };
}

const payload = z.object({
  memberIds: z.array(z.string()),
  appointment: appointmentSchema,
  news: newsSchema,
});

/** News for several is first split into a job for each, so that one mailbox's trouble reaches no other. */
export const sendAgendaNews: Job<z.output<typeof payload>> = defineJob({
  name: 'send-agenda-news',
  payload,
  async run(dependencies, { memberIds, ...rest }, jobId) {
    const [id, another] = memberIds;
    if (another) {
      const share = (one: string): Promise<void> =>
        enqueueOnce(dependencies, sendAgendaNews, { ...rest, memberIds: [one] }, `${jobId}-${one}`);
      await Promise.all(memberIds.map(share));
    } else if (id) {
      const member = (await members.in(dependencies.db).doc(id).get()).data();
      const letter = member && (await write(dependencies, { ...member, id }, rest.appointment, rest.news));
      if (letter) await deliverLetter(dependencies, letter, jobId);
    }
  },
});

/** Tells each member, by email with times in their own zone and in their inbox, if the transaction commits. */
export function tellMembers(
  dependencies: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  appointment: Appointment,
  { isOwnDoing, ...news }: News,
): void {
  if (memberIds.length === 0) return;
  enqueue(dependencies, transaction, sendAgendaNews, { memberIds, appointment, news });
  if (isOwnDoing || news.purpose === 'remind') return;
  notify(dependencies, transaction, memberIds, {
    key: `seat-${appointment.uid}`,
    kind: 'seat',
    title: news.subject,
    href: appointment.href,
    email: 'own',
  });
}
