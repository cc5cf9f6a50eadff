import * as z from 'zod';
import { actionSchema } from '#domain/coaching/coaching/action.ts';
import { briefLineSchema, periodSchema } from '#domain/coaching/coaching/brief/line.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import {
  asToldToCoach,
  bookings,
  sessionsOf,
  sessionView,
  titleOf,
  type Booking,
} from '#functions/features/calendar/public.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, recordId, requireFound } from '#platform/store/records.ts';
import { readState } from '../coaching/brief/collections.ts';
import { coachNotes } from '../coaching/desk/notes.ts';
import { readActions } from '../coaching/member-actions.ts';
import { requireClient } from '../coaching/require-client.ts';
import { stepBefore } from '../engagements/advance.ts';
import { findStep } from '../engagements/hold.ts';
import { filledForms } from '../forms/collections.ts';
import { filledView, readAsCoach } from '../forms/read-forms.ts';
import { recaps } from './collections.ts';

export const clientSession = idParams.extend({ sessionId: recordId });

export async function requireSession({ db }: Dependencies, memberId: string, id: string): Promise<Booking> {
  const session = (await bookings.in(db).doc(id).get()).data();
  return requireFound(session?.memberId === memberId ? session : undefined, 'session');
}

const pageView = sessionView
  .pick({ title: true, start: true, end: true, topic: true, answers: true, hostName: true, attendance: true })
  .extend({
    isCancelled: z.boolean(),
    hasBegun: z.boolean(),
    meetingUrl: z.string().describe('Empty once it is over or called off.'),
    /** It is the first that has yet to end. */
    isNext: z.boolean(),
    today: calendarDate,
    recap: z.object({ text: z.string(), sharedAt: z.date() }).nullable(),
    /** Those that came of it, and before the next session, whatever else is still to do. */
    actions: z.array(actionSchema),
  });

type Approved = Awaited<ReturnType<typeof readState>>['approved'];

/** One brief is kept, and it belongs to the first session to end after it was approved. */
async function readPage(
  dependencies: Dependencies,
  member: Member,
  id: string,
): Promise<Booking & z.input<typeof pageView> & { approved: Approved; recap: { sharedAt: Date } | null }> {
  const { db, clock } = dependencies;
  const session = await requireSession(dependencies, member.id, id);
  const [before, recap, actions, { approved }] = await Promise.all([
    sessionsOf(db, member.id).where('start', '<', session.start).orderBy('start', 'desc').limit(1).get(),
    recaps.in(db, member.id).doc(id).get(),
    readActions(dependencies, member.id),
    readState(db, member.id),
  ]);
  const isCancelled = session.status === 'cancelled';
  const wasNextAt = (at: Date): boolean =>
    !isCancelled && at < session.end && before.docs.every((one) => one.data().end <= at);
  const isNext = wasNextAt(clock.now());
  return {
    ...{ ...session, isCancelled, isNext },
    title: titleOf(dependencies, session),
    hasBegun: session.start <= clock.now(),
    meetingUrl: !isCancelled && session.end > clock.now() ? session.meetingUrl : '',
    today: memberDate(member, clock.now()),
    recap: recap.data() ?? null,
    actions: actions.filter(({ sessionId, doneOn }) => sessionId === id || (isNext && !doneOn)),
    approved: approved && wasNextAt(approved.at) ? approved : null,
  };
}

export const readOwnSession = defineRoute({
  endpoint: 'GET /api/sessions/{id}/page',
  summary: 'All that belongs to one of the member’s sessions, but for the coach’s notes',
  access: 'member',
  params: idParams,
  reply: pageView.extend({
    coach: z.string(),
    timeZone: z.string(),
    locked: z.boolean(),
    brief: z.object({ period: periodSchema, lines: z.array(briefLineSchema) }).nullable(),
    /** The form before it, once that is asked for. */
    formId: z.string().nullable(),
  }),
  async handle(dependencies, { caller, params: { id } }) {
    const formId = stepBefore(id);
    const [page, coach, asked, begun] = await Promise.all([
      readPage(dependencies, caller, id),
      coachOf(dependencies, caller),
      findStep(dependencies, caller.id, formId),
      filledForms.in(dependencies.db, caller.id).doc(formId).get(),
    ]);
    return {
      ...page,
      coach: coach?.name ?? dependencies.catalogue.site.name,
      timeZone: caller.timeZone,
      locked: isLocked(dependencies, caller, 'practice'),
      brief: page.approved,
      formId: begun.exists || (asked?.step.state === 'open' && !asked.engagement.closedOn) ? formId : null,
    };
  },
});

export const readClientSession = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/sessions/{sessionId}',
  summary: 'All that a client’s coach may see of one session, with their own note on it',
  access: 'coach',
  params: clientSession,
  reply: pageView.extend({
    client: z.string(),
    hasBrief: z.boolean(),
    form: filledView.nullable(),
    /** It is saved as any other note is. */
    note: z.object({ id: z.string(), text: z.string() }),
    isRecapClosed: z.boolean().describe('An earlier coach wrote one, which the member has not passed on.'),
  }),
  async handle(dependencies, { caller, params: { id, sessionId } }) {
    const client = await requireClient(dependencies, caller, id);
    const noteId = hashId('session', sessionId, caller.id);
    const [page, form, note] = await Promise.all([
      readPage(dependencies, client, sessionId),
      readAsCoach(dependencies, client, stepBefore(sessionId)),
      coachNotes.in(dependencies.db, id).doc(noteId).get(),
    ]);
    const isRecapClosed = page.recap !== null && !reachesCoach(client, page.recap.sharedAt);
    return {
      ...asToldToCoach(client, page),
      client: client.name,
      hasBrief: page.approved !== null && reachesCoach(client, page.approved.at),
      form: form ?? null,
      note: { id: noteId, text: note.data()?.text ?? '' },
      recap: isRecapClosed ? null : page.recap,
      isRecapClosed,
    };
  },
});
