import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainWords } from '#domain/text/words.ts';
import { asAsked, datesOf } from './period.ts';
import { readPeriods } from './read-periods.ts';

/** A Wednesday. */
const today = '2026-06-10';

const read = (question) =>
  readPeriods(plainWords(question), today)
    .map((period) => [...new Set(Object.values(datesOf(period, today)))].join(' to ').replaceAll('2026-', ''))
    .join(', ');

test.for([
  ['last night', '06-10'],
  ['yesterday', '06-09'],
  ['the night before last', '06-09'],
  ['the day before yesterday', '06-08'],
  ['three days ago', '06-07'],
  ['on Thursday', '06-04'],
  ['sleep on Thursday night', '06-05'],
  ['last Wednesday', '06-03'],
  ['Monday last week', '06-01'],
  ['next Friday', '06-12'],
  ['at the weekend', '06-06 to 06-07'],
  ['on the 28th', '05-28'],
  ['on Wednesday 3rd of June', '06-03'],
  ['on 3/6/2026', '06-03'],
  ['Dec 25', '2025-12-25'],
  ['in November', '2025-11-01 to 2025-11-30'],
  ['in May', '05-01 to 05-31'],
  ['last month', '05-01 to 05-31'],
  ['this month', '06-01 to 06-10'],
  ['this year', '01-01 to 06-10'],
  ['over the last 90 days', '03-13 to 06-10'],
  ['two weeks ago', '05-21 to 05-27'],
  ['since Monday', '06-08 to 06-10'],
  ['between 1 June and 3 June', '06-01 to 06-03'],
  ['Monday and Tuesday', '06-08, 06-09'],
  ['better than yesterday', '06-10, 06-09'],
  ['better than last week', '06-04 to 06-10'],
  ['may I see my sleep', ''],
  ['will I get there by December', ''],
  ['on 31 February', ''],
])('“%s” is %s', ([question, dates]) => expect(read(question)).toBe(dates));

test('any run of date words gives real periods of at most a year', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...'the last next since from to between and on in ago days years months weeks may feb friday weekend night sleep 31st 0th 2099 2000 tomorrow'.split(
        ' ',
      ),
    ),
    fc.nat(999).map(String),
  );
  await fc.assert(
    fc.property(fc.array(word), (words) => {
      for (const { days, label } of readPeriods(words.join(' '), today)) {
        expect(days >= 1 && days <= 366, label).toBe(true);
        expect(label).not.toMatch(/Invalid|NaN/);
      }
    }),
    { numRuns: 1000 },
  );
});

test('the days in a button are read back as the same days', async () => {
  const named = fc.oneof(
    fc.constantFrom(
      'last night',
      'this week',
      'last week',
      'yesterday',
      'tomorrow',
      'next week',
      'next Friday',
    ),
    fc.constantFrom('in November', 'last month', 'this year', 'since Monday', 'at the weekend', 'next month'),
    fc
      .tuple(fc.integer({ min: 2, max: 400 }), fc.constantFrom('days', 'days ago', 'weeks ago'))
      .map((words) => words.join(' ')),
  );
  await fc.assert(
    fc.property(named, fc.boolean(), (days, isNight) => {
      const [period] = readPeriods(plainWords(days), today);
      expect(read(`How did I sleep ${asAsked(period, today, isNight)}?`)).toBe(read(days));
    }),
  );
});
