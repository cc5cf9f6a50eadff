import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_RHYTHM } from '#domain/members/account/rhythm.ts';
import { addDays } from '#domain/time/calendar.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { newStep } from './engagement.ts';
import { asItStands, redated } from './schedule.ts';

const began = new Date('2026-10-01T09:00:00Z');
const timing = fc.oneof(
  fc.record({ day: fc.nat(60), afterSession: fc.constant(null) }),
  fc.record({ day: fc.constant(null), afterSession: fc.integer({ min: 1, max: 4 }) }),
);
const setting = fc
  .record({
    timings: fc.array(timing, { maxLength: 6 }),
    hours: fc.uniqueArray(fc.nat(60 * 24), { maxLength: 3 }),
    timeZone: fc.constantFrom('Europe/London', 'Pacific/Auckland', 'America/Los_Angeles'),
  })
  .map(({ timings, hours, timeZone }) => ({
    engagement: {
      ...{ startsOn: '2026-10-01', endsOn: '2026-12-01', closedOn: null, beforeSessions: 'check' },
      steps: timings.map((when, index) =>
        newStep(`step${index}`, { kind: 'form', subject: 'a', title: 'A', within: 7, ...when }),
      ),
    },
    facts: {
      member: { timeZone, rhythm: DEFAULT_RHYTHM },
      sessions: hours
        .sort((a, b) => a - b)
        .map((hour) => ({
          id: `s${hour}`,
          stepId: `before${hour}`,
          start: after(began, hour * HOUR),
          end: after(began, (hour + 1) * HOUR),
        })),
      titleOf: () => 'A',
      isLessonDone: () => false,
    },
  }));

test('nothing changes until an engagement wakes, and waking each time opens every step that has its moment and then closes it', async () => {
  await fc.assert(
    fc.property(setting, ({ engagement, facts }) => {
      const at = (one, now) => asItStands(one, { ...facts, now });
      let [stands, now] = [at(engagement, began), began];
      while (stands.wakesAt) {
        expect(stands.wakesAt > now).toBe(true);
        expect(at(stands, after(stands.wakesAt, -1))).toEqual(stands);
        now = stands.wakesAt;
        stands = at(stands, now);
      }
      expect(stands.closedOn).toBe('2026-12-31');
      expect(Math.abs(now - Date.parse('2027-01-01'))).toBeLessThan(DAY);
      expect(stands.steps.map(({ state }) => state)).toEqual(
        engagement.steps.map(({ afterSession }) => (afterSession > facts.sessions.length ? 'ahead' : 'open')),
      );
    }),
    { numRuns: 40 },
  );
});

test('at any new length, its steps stay inside it and in their order', async () => {
  await fc.assert(
    fc.property(setting, fc.nat(400), ({ engagement }, length) => {
      const { steps } = redated(engagement, {
        startsOn: '2026-11-01',
        endsOn: addDays('2026-11-01', length),
      });
      const days = engagement.steps
        .map(({ day }, at) => [day, steps[at].day ?? 0])
        .sort(([a], [b]) => a - b)
        .map(([, day]) => day);
      expect(days).toEqual(days.toSorted((a, b) => a - b));
      expect(Math.max(0, ...days)).toBeLessThanOrEqual(length);
    }),
    { seed: 7, numRuns: 60 },
  );
});
