import * as z from 'zod';
import { spell } from '#domain/place/spelling.ts';
import { webinarTimes, type Webinar } from '#domain/site/webinars.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { makeInvitation } from '#platform/mail/invitation.ts';
import { toVisitor, type Letter } from '#platform/mail/letter.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { enteredOnSite } from '../letters.ts';

const toldSchema = z.object({
  title: z.string(),
  start: z.date(),
  end: z.date(),
  joinUrl: z.string().nullable(),
});

const seatSchema = toldSchema.extend({
  webinarId: z.string(),
  email: z.string(),
  /** The address that they registered with, if it has changed since. Their calendar knows the webinar by it. */
  registeredAs: z.string().optional(),
  sequence: z.int(),
  reminded: z.boolean(),
});

export type Seat = z.output<typeof seatSchema>;

/** A registration, with the details as its holder was last told them. */
export const webinarSeats = defineCollection('webinarSeats', seatSchema);

export const personalSeats = personal(webinarSeats, {
  atAddress: {
    find: (db, email) => webinarSeats.in(db).where('email', '==', email),
    move({ db }, transaction, snapshot, { from, to }) {
      const seat = snapshot.data();
      transaction.delete(snapshot.ref);
      transaction.set(webinarSeats.in(db).doc(hashId(seat.webinarId, to)), {
        registeredAs: from,
        ...seat,
        email: to,
      });
    },
  },
});

export function detailsOf({ catalogue }: Dependencies, webinar: Webinar): z.output<typeof toldSchema> {
  return {
    title: webinar.title,
    joinUrl: webinar.joinUrl ?? null,
    ...webinarTimes(webinar, catalogue.site.timeZone),
  };
}

const NEWS = {
  registered: { subject: 'You are registered', text: 'Open the invitation to add it to your calendar.' },
  changed: {
    subject: 'Updated',
    text: 'The details of this webinar have changed. Open the invitation to update your calendar.',
  },
  reminder: { subject: 'Reminder', text: 'The webinar that you registered for is coming up.' },
  cancelled: { subject: spell`Cancelled`, text: 'We are sorry: this webinar will not take place.' },
};

export async function webinarLetter(
  dependencies: Dependencies,
  seat: Seat,
  news: keyof typeof NEWS,
): Promise<Letter> {
  const { site } = dependencies.catalogue;
  const { webinarId, email, title, start, end, sequence } = seat;
  const isOff = news === 'cancelled';
  const link = seat.joinUrl ?? undefined;
  const meeting = {
    uid: `webinar-${hashId(webinarId, seat.registeredAs ?? email)}`,
    sequence,
    start,
    end,
    title,
    link,
    attendee: { email },
  };
  return {
    kind: `webinar-${news}`,
    ...toVisitor(email),
    subject: `${NEWS[news].subject}: ${title}`,
    heading: title,
    paragraphs: [
      NEWS[news].text,
      ...(link || isOff ? [] : ['We will email the link to join before it starts.']),
    ],
    facts: [{ label: 'When', value: `${formatMoment(start, site.timeZone)} (${site.timeZone})` }],
    action: link && !isOff ? { label: 'Join the webinar', url: link } : undefined,
    calendar:
      news === 'reminder'
        ? undefined
        : await makeInvitation(dependencies, meeting, isOff ? 'CANCEL' : 'REQUEST'),
    reason: enteredOnSite(site),
  };
}
