import * as z from 'zod';
import { describeContext } from '#domain/ai/ai-coach/describe.ts';
import { describeOutcome } from '#domain/ai/ai-coach/phrases.ts';
import { standingOf } from '#domain/ai/ai-coach/plan-standing.ts';
import type { KeptPlan } from '#domain/ai/ai-coach/plan.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { isRestDay } from '#domain/progress/practice/record.ts';
import { paths } from '#domain/site/paths.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import { readLoggedOutcomes, readPracticeRecord, readToday } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { buildContext, modelMaySee } from '../../ai-coach/build-context.ts';
import { readState } from '../../ai-coach/collections.ts';
import { defineTool, period, within } from './tool.ts';

const MOST_FIGURES = 60;

export const readPractice = defineTool({
  description:
    'Daily practice over a period: full days, part days and rest days, with the streak and today’s list.',
  doing: 'Reading your practice',
  needs: ['progress'],
  input: period,
  async run(dependencies, member, { from, to }) {
    const isAsked = within({ from, to });
    const [record, { streak, activities, today }] = await Promise.all([
      readPracticeRecord(dependencies, member.id),
      readToday(dependencies, member),
    ]);
    const joined = memberDate(member, member.createdAt);
    const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, day) => addDays(from, day));
    const tally = (days: string[]): object => ({ count: days.length, dates: days });
    const full = record.completedDates.filter(isAsked).sort();
    return {
      found: {
        joined,
        full: tally(full),
        part: tally(dates.filter((date) => record.done[date]?.length && !full.includes(date))),
        rest: tally(dates.filter((date) => date <= today && isRestDay(record, date))),
        streak,
        // An activity also holds its response, which is writing.
        today: activities.map(({ title, minutes, completed }) => ({ title, minutes, completed })),
      },
      links: [
        { label: 'Daily practice', href: from === to && to < today ? paths.practiceOn(to) : paths.practice },
      ],
    };
  },
});

export const readOutcomes = defineTool({
  description:
    'Each outcome (a goal with a figure): its id, how it stands today, and the results logged in a period.',
  doing: 'Reading your outcomes',
  needs: ['progress'],
  input: period,
  async run(dependencies, member, asked) {
    const isAsked = within(asked);
    const outcomes = await readLoggedOutcomes(dependencies, member);
    return {
      found: outcomes.map(({ log, ...outcome }) => ({
        id: outcome.id,
        today: describeOutcome(outcome),
        unit: outcome.unit,
        baseline: { date: outcome.startedOn, value: outcome.baseline },
        lastBeforePeriod: log.findLast(({ date }) => date < asked.from),
        results: log.filter(({ date }) => isAsked(date)).slice(-MOST_FIGURES),
      })),
      links: [{ label: 'Your outcomes', href: paths.outcomes }],
    };
  },
});

const SECTIONS = { goals: paths.goals, assessments: paths.assessments, courses: paths.courses };

export const readBackground = defineTool({
  description:
    'Their role, goals, challenges and positioning; or their brand score and work-style assessments; or their courses and exercise answers.',
  doing: 'Reading about you',
  needs: ['progress'],
  input: z.object({ about: z.enum(['goals', 'assessments', 'courses']) }),
  async run(dependencies, member, { about }) {
    const { model } = await buildContext(dependencies, member);
    const section = describeContext(model).find(
      ({ href, kind }) => kind === 'progress' && href === SECTIONS[about],
    );
    return {
      found: section?.lines ?? [],
      links: [{ label: `Your ${about}`, href: SECTIONS[about] }],
    };
  },
});

/** A plan that was fitted to health data is itself kept from a model that may not see that. */
export async function requirePlan({ db }: Dependencies, member: Member): Promise<KeptPlan> {
  const { plan } = await readState(db, member.id);
  if (!plan)
    throw new ApiError('not_found', 'They have no 90-day plan. They can make one on the AI coach page.');
  if (!modelMaySee(member, plan.kinds))
    throw new ApiError('forbidden', 'The plan draws on records that they keep from you.');
  return plan;
}

export const readPlan = defineTool({
  description: 'Their 90-day plan, and what is ticked today, this week and this month.',
  doing: 'Reading your plan',
  needs: ['progress'],
  input: z.object({}),
  async run(dependencies, member) {
    const plan = await requirePlan(dependencies, member);
    const standing = standingOf(plan, memberDate(member, dependencies.clock.now()));
    return {
      found: { ...plan.content, standing: standing ?? 'not yet active' },
      kinds: plan.kinds,
      links: [{ label: 'Your 90-day plan', href: paths.aiPlan }],
    };
  },
});
