import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { momentAt } from '#domain/time/wall-clock.ts';
import { makeInvitation } from './invitation.ts';

const site = { name: 'Sample', url: 'https://www.example.com', email: 'hello@example.com' };
const dependencies = { clock: { now: () => new Date('2026-06-10T09:00Z') }, catalogue: { site } };

async function invite(more) {
  const [start, end] = [new Date('2026-06-11T09:00Z'), new Date('2026-06-11T10:00Z')];
  const { content } = await makeInvitation(dependencies, {
    uid: 'a',
    sequence: 0,
    start,
    end,
    title: 'Talk',
    ...more,
  });
  expect(content).not.toMatch(/[^\r]\n|\r\r/);
  return ICAL.Component.fromString(content);
}

test.for([
  ['sam@example.org', 'mailto:hello@example.com', 'TRUE'],
  ['Hello@example.com', 'mailto:no-reply@example.com', 'FALSE'],
])('an invitation to %s comes from somebody else, as Outlook wants', async ([email, organiser, rsvp]) => {
  const event = (await invite({ attendee: { email } })).getFirstSubcomponent('vevent');
  expect(event.getFirstPropertyValue('organizer')).toBe(organiser);
  expect(event.getFirstProperty('attendee').toJSON()[1]).toMatchObject({ partstat: 'NEEDS-ACTION', rsvp });
});

test.for([
  ['Europe/London', 2],
  ['America/New_York', 2],
  ['Pacific/Auckland', 2],
  ['Asia/Tokyo', 0],
  ['Asia/Jerusalem', 0],
])(
  'a weekly invitation in %s has %i yearly rules, and the right time all year',
  async ([weeklyIn, rules]) => {
    const definition = (await invite({ weeklyIn })).getFirstSubcomponent('vtimezone');
    expect(definition.toString().match(/RRULE/g) ?? []).toHaveLength(rules);
    const zone = new ICAL.Timezone(definition);
    for (let day = 0; day < 730; day += 3) {
      const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
      const time = ICAL.Time.fromDateTimeString(`${date}T09:00:00`);
      expect(1000 * (time.toUnixTime() - zone.utcOffset(time)), date).toBe(
        momentAt(date, '09:00', weeklyIn).getTime(),
      );
    }
  },
);
