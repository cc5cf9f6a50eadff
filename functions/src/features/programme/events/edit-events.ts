import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { optionalLink, timingFields, wholeNumber } from '#domain/calendar/agenda/meeting-fields.ts';
import { changesTo } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { ruleOf } from '#domain/programme/events/monthly.ts';
import { fillSeats, MAX_SEATS } from '#domain/programme/events/seating.ts';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { invite, tellMembers, withdraw } from '#functions/features/calendar/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams, CONTENDED, requireFound } from '#platform/store/records.ts';
import { saveMeeting, type MeetingKind } from '../save-meeting.ts';
import { appointmentOf, events, eventSchema, type StoredEvent } from './collections.ts';
import { storeEvent } from './register.ts';
import { continueSeries } from './tend-events.ts';
import { refundTickets } from './tickets.ts';

const eventForm = z
  .strictObject({
    title: requiredLine('Title'),
    description: paragraphs('Description'),
    type: eventSchema.shape.type,
    format: eventSchema.shape.format,
    speaker: requiredLine('Speaker'),
    category: line('Category'),
    location: line('Location'),
    meetingUrl: optionalLink('The meeting link'),
    replayUrl: optionalLink('The replay link'),
    capacity: wholeNumber('Seats', 1, MAX_SEATS),
    ...timingFields,
    /** `as-before` moves this one event and leaves later months where they were. */
    repeat: z.enum(['never', 'monthly', 'as-before']),
  })
  .refine(({ format, meetingUrl }) => format !== 'virtual' || meetingUrl, {
    path: ['meetingUrl'],
    error: 'A virtual event needs a meeting link',
  })
  .refine(({ format, location }) => format === 'virtual' || location, {
    path: ['location'],
    error: 'An in-person event needs a location',
  });

type EventForm = z.output<typeof eventForm>;

function refuse(field: string, problem: string): never {
  throw new ApiError('invalid', problem, { [field]: problem });
}

function tellOfChanges(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: StoredEvent,
  event: StoredEvent,
): void {
  const [was, is] = [appointmentOf(id, before), appointmentOf(id, event)];
  if (!isDeepStrictEqual({ ...was, sequence: is.sequence }, is) && event.end > dependencies.clock.now()) {
    const subject = `${event.title} has ${was.start.getTime() === is.start.getTime() ? 'changed' : 'moved'}`;
    invite(dependencies, transaction, before.going, is, {
      subject,
      text: 'Your seat is kept. These are the new details.',
    });
    tellMembers(dependencies, transaction, event.waiting, is, {
      purpose: 'inform',
      subject,
      text: 'You are still on the waiting list.',
    });
  }
  if (event.replayUrl && !before.replayUrl) {
    tellMembers(dependencies, transaction, event.going, is, {
      purpose: 'inform',
      subject: `The replay of ${event.title} is ready`,
      text: 'You will find it under Past events.',
    });
  }
}

export const EVENT: MeetingKind<StoredEvent, EventForm> = {
  name: 'event',
  collection: events,
  form: eventForm,
  shown: ({ repeats }) => ({ repeat: repeats ? 'as-before' : 'never' }),
  build({ clock, catalogue }, { repeat, ...form }, before) {
    const isMoved = before?.start.getTime() !== form.start.getTime();
    if (before?.cancelled)
      throw new ApiError('conflict', spell`This event is cancelled. Please make a new one.`);
    if (isMoved && form.start <= clock.now()) refuse('date', 'That date and time have passed');
    if (before && form.capacity < before.going.length)
      refuse('capacity', `Seats cannot be fewer than the ${before.going.length} already taken`);

    const repeats = {
      never: null,
      monthly: ruleOf(form.start, catalogue.site.timeZone),
      'as-before': before?.repeats ?? null,
    }[repeat];
    const kept = before ?? { going: [], waiting: [], cancelled: false, sequence: 0 };
    return { ...kept, ...form, repeats, reminded: !isMoved && !!before?.reminded };
  },
  change(dependencies, transaction, id, before, after) {
    const event = storeEvent(dependencies, transaction, id, before, { ...after, ...fillSeats(after) });
    tellOfChanges(dependencies, transaction, id, before, event);
  },
};

export const createEvent = defineRoute({
  endpoint: 'PUT /api/admin/events/{id}',
  summary: 'Create an event',
  access: 'admin',
  params: idParams,
  body: eventForm,
  reply: done,
  handle: (dependencies, { caller, params: { id }, body }) =>
    saveMeeting(dependencies, EVENT, { actor: caller.id, id }, body),
});

export const changeEvent = defineRoute({
  endpoint: 'PATCH /api/admin/events/{id}',
  summary: 'Change an event, and tell those registered',
  access: 'admin',
  params: idParams,
  body: changesTo(eventForm.shape),
  reply: done,
  handle: (dependencies, { caller, params: { id }, body }) =>
    saveMeeting(dependencies, EVENT, { actor: caller.id, id }, body),
});

export const cancelEvent = defineRoute({
  endpoint: 'POST /api/admin/events/{id}/cancel',
  summary: 'Cancel an event. A monthly one carries on next month, unless its series is ended too',
  access: 'admin',
  params: idParams,
  body: z.object({ reason: paragraphs('The reason'), endSeries: z.boolean() }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db, clock } = dependencies;
    const reference = events.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const before = requireFound((await transaction.get(reference)).data(), 'event');
      if (before.cancelled) return;
      if (before.end <= clock.now()) throw new ApiError('conflict', 'This event is over.');
      await refundTickets(dependencies, transaction, id);
      if (!body.endSeries) continueSeries(dependencies, transaction, id, before);
      const event = storeEvent(dependencies, transaction, id, before, { cancelled: true, repeats: null });
      const words = {
        subject: spell`${event.title} is cancelled`,
        text: body.reason || 'We are sorry to change your plans.',
      };
      withdraw(dependencies, transaction, event.going, appointmentOf(id, event), words);
      tellMembers(dependencies, transaction, event.waiting, appointmentOf(id, event), {
        purpose: 'inform',
        ...words,
      });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'event.cancelled',
        subject: reference.path,
        details: { endSeries: body.endSeries },
      });
    }, CONTENDED);
    return {};
  },
});
