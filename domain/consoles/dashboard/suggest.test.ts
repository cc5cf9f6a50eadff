import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

const untaken = ['disc', 'brand'].map((kind) => ({ kind, title: 'Styles', duration: '5 min' }));
const NEW = { hasReminder: false, outcomes: [], courses: [], untaken };

test('a new member meets one new part of the app on each of their first days', () => {
  expect([1, 2, 3, 4, 5].map((day) => suggest({ ...NEW, day }).href)).toEqual([
    '/daily-practice?rhythm',
    '/outcomes',
    '/courses',
    '/brand-assessment',
    '/assessments?tab=disc',
  ]);
});

test('nothing that has been done is suggested', async () => {
  const done = {
    hasReminder: true,
    outcomes: [{ status: 'ahead' }],
    courses: [{ nextLesson: null }],
    untaken: [],
  };
  await fc.assert(fc.property(fc.integer({ min: 1, max: 999 }), (day) => suggest({ ...done, day }) === null));
});
