import { expect, test } from 'vitest';
import { readColour, readCountry, readPlan, readTimeZone } from './answers.js';

test.for([
  [readCountry, ['US', 'usa', 'U.S.A.', 'the United States'], 'US'],
  [readCountry, ['UK', 'gb', 'Scotland', 'United Kingdom'], 'GB'],
  [readCountry, ['Germany', 'de'], 'DE'],
  [
    readTimeZone,
    ['chicago', 'America/Chicago', 'US/Central', 'Central', 'CST', 'Chicago, IL'],
    'America/Chicago',
  ],
  [readColour, ['Teal', 'dark teal', '0f6b6b', ' #0F6B6B'], '#0F6B6B'],
])('an answer is read however it is typed: %#', ([read, spellings, meant]) => {
  for (const written of spellings) expect(read(written), written).toBe(meant);
});

test.for([
  ['Executive: $1,500/mo, 2 sessions', { id: 'executive', price: '1500', sessions: 2 }],
  [
    '1:1 Coaching = USD 1 500.50 per month or 15000 a year',
    { id: 'plan-1', name: '1:1 Coaching', price: '1500.5', yearlyPrice: '15000' },
  ],
  ['Board: by agreement, 4 sessions a month', { id: 'board', sessions: 4 }],
  ['Level 2 $250/mo with two sessions', { name: 'Level 2', price: '250', sessions: 2 }],
  ['None: Free', { id: 'plan-1', price: '0' }],
])('the plan "%s" is understood', ([written, plan]) => {
  expect(readPlan(written, 'USD', [])).toMatchObject(plan);
});

test.for(['Executive', 'Executive: £1,500', 'Executive: lots', 'Executive: 100 a week', 'Executive: -5'])(
  'the plan "%s" is refused',
  (written) => {
    expect(() => readPlan(written, 'USD', [])).toThrow(/like/);
  },
);
