import type { Dependencies } from '../dependencies.ts';
import type { Letter } from './letter.ts';

type Calendar = NonNullable<Letter['calendar']>;

interface Meeting {
  /** The same in every letter about one meeting, so that a calendar changes its entry and adds no second one. */
  uid: string;
  /** From 0, and one higher with each move and with the cancellation. */
  sequence: number;
  start: Date;
  end: Date;
  title: string;
  /** Where to join. */
  link?: string;
  description?: string;
  attendee: { email: string; name?: string };
}

/** A letter's `calendar`. Times are in UTC, which each calendar shows in its owner's zone. */
export async function makeInvitation(
  { clock, catalogue: { site } }: Dependencies,
  { uid, title, link, attendee, ...meeting }: Meeting,
  method: Calendar['method'] = 'REQUEST',
): Promise<Calendar> {
  const { default: ical, ICalCalendarMethod, ICalEventStatus } = await import('ical-generator');
  const calendar = ical({
    method: ICalCalendarMethod[method],
    prodId: { company: site.name, product: 'Invitations' },
  });
  calendar.createEvent({
    ...meeting,
    id: `${uid}@${new URL(site.url).hostname}`,
    stamp: clock.now(),
    summary: title,
    location: link,
    url: link,
    status: method === 'CANCEL' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: site.name, email: site.email },
    attendees: [attendee],
  });
  return { method, content: calendar.toString() };
}
