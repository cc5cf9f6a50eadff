import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stageOf } from '../leads/score.ts';
import { readSignals } from './signals.ts';

test.for([
  ['I want to write a book', 0],
  ['I want to write a book a year, maybe a business book.', 0],
  ['I found you on Facebook', 0],
  ['my costume', 0],
  ['My schedule is full', 0],
  ['Is there a member directory?', 0],
  ['How much time does it take?', 0],
  ['booking.ceo@price.example.com', 10],
  ['How much does it COST?', 15],
  ['I’m the co-founder', 20],
  ['Book a call', 25],
  ['Could we schedule something?', 25],
  ['I’m a CEO (a@example.com). What is the price, and can I book?', 70],
])('“%s” is worth %i', ([message, points]) => {
  expect(readSignals(message).points).toBe(points);
});

test('asking for a person is told apart from asking about one', () => {
  const asks = [
    'Talk to a person',
    'human please',
    'Can I speak with someone?',
    'Is the coach a real person?',
  ];
  expect(asks.map((message) => readSignals(message).wantsPerson)).toEqual([true, true, true, false]);
});

test('no message takes points away, and stages begin at 20, 40 and 60', async () => {
  await fc.assert(fc.property(fc.string({ unit: 'binary' }), (message) => readSignals(message).points >= 0));
  expect([19, 20, 39, 40, 59, 60, 500].map(stageOf)).toEqual([
    'cold',
    'warm',
    'warm',
    'hot',
    'hot',
    'qualified',
    'qualified',
  ]);
});
