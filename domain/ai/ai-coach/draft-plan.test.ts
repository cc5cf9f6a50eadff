import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ONBOARDING } from '#business';
import { OUTCOME_CATEGORIES } from '#domain/progress/outcomes/categories.ts';
import { paceOf } from '#domain/progress/outcomes/pace.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { draftPlan } from './draft-plan.ts';
import { dailyLines } from './plan-standing.ts';
import { keptPlanSchema } from './plan.ts';
import { reviewWeek } from './review-week.ts';

const [CHALLENGES, GOALS, TIME_COMMITMENTS] = ['challenges', 'goals', 'timeCommitment'].map((name) =>
  ONBOARDING[name].answers.map(({ answer }) => answer),
);

const catalogue = compileCatalogue({ samples: false });
const today = '2026-06-10';

const outcome = fc
  .record({
    name: fc
      .string({ minLength: 1, maxLength: 200, size: 'max' })
      .map((name) => `A${name.replace(/\s/g, '')}`.slice(0, 200)),
    category: fc.constantFrom(...OUTCOME_CATEGORIES),
    target: fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean),
    deadline: fc.integer({ min: -30, max: 400 }).map((days) => dateAt(dayIndex(today) + days)),
  })
  .map((fields) => ({ ...fields, unit: '£', baseline: 0, latest: null, startedOn: '2026-04-01' }))
  .map((fields) => ({ ...fields, ...paceOf(fields, today) }));

const brief = fc.record({
  goal: fc.constantFrom(...GOALS),
  timeCommitment: fc.constantFrom(...TIME_COMMITMENTS),
  startsAt: fc.nat(23).map((hour) => `${String(hour).padStart(2, '0')}:45`),
});

test('any records give a plan that can be stored, and thirteen idle weeks still leave it two daily actions', async () => {
  await fc.assert(
    fc.property(brief, fc.array(outcome), fc.subarray([...CHALLENGES]), (asked, outcomes, challenges) => {
      const context = {
        today,
        health: null,
        progress: { about: { challenges }, outcomes, assessments: [], courses: [], practisedOn: [] },
      };
      let plan = {
        content: draftPlan(context, asked, catalogue),
        brief: asked,
        engine: 'built-in',
        fallback: null,
        kinds: [],
        revision: 1,
        activatedOn: today,
        done: {},
        reviews: [],
      };
      for (let week = 1; week <= 13; week++) plan = reviewWeek(plan, week, context, catalogue);
      expect(keptPlanSchema.parse(plan)).toEqual(plan);
      expect(dailyLines(plan.content)).toHaveLength(2);
      expect(JSON.stringify(plan.content.monthlyMilestones)).not.toMatch(/£(NaN|∞)/);
    }),
  );
});

test('a day that starts before 20:00 runs in order, and ends by 23:00', async () => {
  const health = { days: [{ date: today, workouts: [], checkIn: { sleep: 1 } }] };
  const timesFrom = (startsAt) =>
    dailyLines(
      draftPlan({ today, health }, { goal: GOALS[0], timeCommitment: '10+ hours', startsAt }, catalogue),
    ).map((line) => line.slice(0, 5));
  expect(timesFrom('07:00')).toEqual(['07:00', '09:00', '13:00', '18:00', '21:30']);
  expect(timesFrom('14:00')).toEqual(['14:00', '15:10', '17:40', '20:45', '23:00']);
  await fc.assert(
    fc.property(fc.nat(20 * 60 - 1), (minutes) => {
      const startsAt = new Date(minutes * 60_000).toISOString().slice(11, 16);
      const times = [startsAt, ...timesFrom(startsAt), '23:00'];
      expect(times).toEqual(times.toSorted());
    }),
  );
});
