import * as z from 'zod';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { describeRule } from '#domain/programme/events/monthly.ts';
import { asMeeting, calendarFile, calendarReply } from '#functions/features/calendar/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked, requireBenefit } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { appointmentOf, events, eventSchema, MOST_UPCOMING, type StoredEvent } from './collections.ts';

const eventView = eventSchema
  .omit({
    going: true,
    waiting: true,
    capacity: true,
    repeats: true,
    sequence: true,
    reminded: true,
    cancelled: true,
  })
  .extend({
    id: z.string(),
    attendees: z.int(),
    maxAttendees: z.int(),
    isRegistered: z.boolean(),
    hasTicket: z.boolean(),
    /** From 1, or 0 when not waiting. */
    waitingPosition: z.int(),
    repeats: z.string().nullable(),
  });

function mayOpen(dependencies: Dependencies, member: Member, id: string): boolean {
  return !isLocked(dependencies, member, 'groupCoaching', itemOf('event', id));
}

/** The meeting link and the replay are for those with a seat. */
function viewEvent(
  event: StoredEvent & { id: string },
  { id: memberId, grants }: Member,
): z.input<typeof eventView> {
  const isRegistered = event.going.includes(memberId);
  return {
    ...event,
    meetingUrl: isRegistered && event.format === 'virtual' ? event.meetingUrl : '',
    replayUrl: isRegistered ? event.replayUrl : '',
    attendees: event.going.length,
    maxAttendees: event.capacity,
    isRegistered,
    hasTicket: grants.some(({ opens }) => opens.includes(itemOf('event', event.id))),
    waitingPosition: event.waiting.indexOf(memberId) + 1,
    repeats: event.repeats && describeRule(event.repeats),
  };
}

export const listEvents = defineRoute({
  endpoint: 'GET /api/events',
  summary: 'The events to come. A lapsed member is told so, and sees only those that they have a ticket for',
  access: 'member',
  reply: z.object({ locked: z.boolean(), timeZone: z.string(), events: z.array(eventView) }),
  async handle(dependencies, { caller }) {
    const { timeZone } = caller;
    const locked = isLocked(dependencies, caller, 'groupCoaching');
    if (locked && caller.grants.length === 0) return { locked, timeZone, events: [] };
    const coming = events.in(dependencies.db).where('end', '>', dependencies.clock.now());
    const { docs } = await coming.orderBy('end').limit(MOST_UPCOMING).get();
    return {
      locked,
      timeZone,
      events: docs
        .map((event) => ({ ...event.data(), id: event.id }))
        .filter(({ id, cancelled }) => !cancelled && mayOpen(dependencies, caller, id))
        .sort((a, b) => a.start.getTime() - b.start.getTime())
        .map((event) => viewEvent(event, caller)),
    };
  },
});

export const listPastEvents = defineRoute({
  endpoint: 'GET /api/past-events',
  summary: 'The past events that the member had a seat at, with their replays',
  access: 'member',
  query: pageQuery,
  reply: pageOf(eventView),
  async handle(dependencies, { caller, query }) {
    const { db, clock } = dependencies;
    const attended = events
      .in(db)
      .where('going', 'array-contains', caller.id)
      .where('cancelled', '==', false);
    const { items, nextCursor } = await readPage(attended.where('end', '<=', clock.now()), 'end', query);
    const open = items.filter(({ id }) => mayOpen(dependencies, caller, id));
    return { items: open.map((event) => viewEvent(event, caller)), nextCursor };
  },
});

export const eventCalendar = defineRoute({
  endpoint: 'GET /api/events/{id}/calendar',
  summary: 'An event as a calendar file',
  access: 'member',
  params: idParams,
  reply: calendarReply,
  async handle(dependencies, { caller, params: { id } }) {
    requireBenefit(dependencies, caller, 'groupCoaching', itemOf('event', id));
    const stored = (await events.in(dependencies.db).doc(id).get()).data();
    const event = requireFound(stored?.cancelled ? undefined : stored, 'event');
    const { meetingUrl } = viewEvent({ ...event, id }, caller);
    return calendarFile(dependencies, [asMeeting(dependencies, appointmentOf(id, { ...event, meetingUrl }))]);
  },
});
