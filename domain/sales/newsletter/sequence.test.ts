import { expect, test } from 'vitest';
import { after, DAY } from '#domain/time/durations.ts';
import { nextDue, nextStep } from './sequence.ts';

test('somebody part-way gets no email that is added behind them, and misses none when one that they had is moved', () => {
  const edited = [
    ['first', 0],
    ['added', 1],
    ['ahead', 4],
    ['second', 6],
  ].map(([key, day]) => ({ key, day }));
  const [sent, now] = [['first', 'second'], new Date(0)];
  expect(nextStep(edited, sent, 2).key).toBe('ahead');
  expect(nextDue(edited, sent, now, 2)).toEqual(after(now, 2 * DAY));
});
