// `LIVES=1-200 npm test -- api lives` runs those seeds at full length. The steps and the rules are in tests/lives.
import { expect, test } from 'vitest';
import { CREDIT_STEPS, liveThrough, PARTNER_STEPS, SEAT_STEPS, stepsFrom } from '../../lives/live.ts';

const asked = process.env.LIVES?.split('-').map(Number);
const [first, last = first] = asked ?? [1, 3];
const length = asked ? 40 : 20;
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

test.for(seeds)(`${length} steps from seed %i break no promise`, { timeout: 900_000 }, async (seed) => {
  await expect(liveThrough(seed, await stepsFrom(seed, length))).resolves.toBeUndefined();
});

test.for(asked ? seeds : [first])('credits add up from seed %i', { timeout: 900_000 }, async (seed) => {
  await expect(liveThrough(seed, await stepsFrom(seed, length, CREDIT_STEPS))).resolves.toBeUndefined();
});

test.for(asked ? seeds : [first])(
  'commission and codes add up from seed %i',
  { timeout: 900_000 },
  async (seed) => {
    const opening = [
      { person: 0, does: 'becomesAPartner', choice: 1 },
      { person: 1, does: 'buysThroughALink', choice: 9 },
    ];
    const steps = [...opening, ...(await stepsFrom(seed, length - opening.length, PARTNER_STEPS))];
    await expect(liveThrough(seed, steps)).resolves.toBeUndefined();
  },
);

test.for(asked ? seeds : [first])('seats add up from seed %i', { timeout: 900_000 }, async (seed) => {
  await expect(liveThrough(seed, await stepsFrom(seed, length, SEAT_STEPS))).resolves.toBeUndefined();
});
