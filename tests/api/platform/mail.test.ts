import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { makeInvitation } from '#platform/mail/invitation.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { fullMail } from '../../support/full-mail.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

async function send(world, to, parts) {
  const letter = {
    kind: 'test',
    to,
    about: to,
    subject: 'Hello',
    heading: 'Hello',
    paragraphs: [],
    reason: '',
    ...parts,
  };
  await world.db.runTransaction(async (transaction) => queueLetter(world.dependencies, transaction, letter));
  await world.jobs.sweep();
  return (await fullMail(to))[0];
}

test.for([
  ['REQUEST', 'CONFIRMED'],
  ['CANCEL', 'CANCELLED'],
])('a calendar can read a %s, and text in it stays text', async ([method, status]) => {
  const world = newWorld();
  const email = uniqueEmail();
  const title = 'Tea; cake,\nEND:VEVENT';
  const start = new Date('2026-07-01T09:00:00Z');
  const attendee = { email, name: 'Zoë "Z"; ROLE=CHAIR' };
  const meeting = { uid: 'one', sequence: 2, start, end: new Date('2026-07-01T09:30:00Z'), title, attendee };
  const mail = await send(world, email, {
    calendar: await makeInvitation(world.dependencies, meeting, method),
  });

  const calendar = new ICAL.Component(ICAL.parse(mail.calendar));
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
  expect(calendar.getFirstPropertyValue('method')).toBe(method);
  expect(event.component.getFirstPropertyValue('status')).toBe(status);
  expect([event.uid, event.sequence, event.summary]).toEqual(['one@orchard.example.com', 2, title]);
  expect(event.startDate.toJSDate()).toEqual(start);
  expect(
    event.attendees.map((person) => [person.getFirstValue().toLowerCase(), person.getParameter('role')]),
  ).toEqual([[`mailto:${email}`, 'REQ-PARTICIPANT']]);
});
