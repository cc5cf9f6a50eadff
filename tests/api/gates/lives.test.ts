// `LIVES=1-200 npm test -- api lives` runs those seeds at full length. The steps and the rules are in tests/lives.
import { expect, test } from 'vitest';
import { CREDIT_STEPS, liveThrough, stepsFrom } from '../../lives/live.ts';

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
