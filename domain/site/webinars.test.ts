import { expect, test } from 'vitest';
import { withSamplesAhead } from './webinars.ts';

const sample = { date: '2027-03-18', sample: true };

test.each([
  ['a sample stays until its day is over', sample, '2027-03-18', '2027-03-18'],
  ['a past sample comes round on the same weekday', sample, '2027-03-19', '2028-03-16'],
  ['a sample comes round however old it is', sample, '2030-12-25', '2031-03-13'],
  ['a recorded sample stays in the past', { ...sample, videoId: 'tour' }, '2030-12-25', '2027-03-18'],
  ['a real webinar never moves', { ...sample, sample: false }, '2030-12-25', '2027-03-18'],
])('%s', (_, webinar, today, date) => {
  expect(withSamplesAhead([webinar], today)).toEqual([{ ...webinar, date }]);
});
