import * as z from 'zod';
import { ONBOARDING } from '#business';
import { DATA_KINDS } from '#domain/members/account/privacy/sight.ts';
import { ENGINES, FALLBACKS } from '#domain/model/engine.ts';
import { themeOfGoal } from '#domain/sales/onboarding/meanings.ts';
import type { GoalTag } from '#domain/site/themes.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { MAX_LINE, MAX_LINES } from './plan-parts.ts';

const planLine = requiredLine('A line', MAX_LINE);

function listOf(entry: z.ZodString): z.ZodArray<z.ZodString> {
  return z
    .array(entry)
    .max(MAX_LINES, `A list can have at most ${MAX_LINES} lines`)
    .overwrite((entries) => [...new Set(entries)]);
}

/** "7.30am - Walk" and "7pm: Read" become "07:30 Walk" and "19:00 Read". */
function withUsualTime(line: string): string {
  const [written, hours, minutes, half] =
    /^(\d{1,2})(?:[:.](\d\d))?(?:\s*([ap])\.?m\b\.?)?[\s:,–—-]+/i.exec(line) ?? [];
  if (!written || !(minutes ?? half) || (half && Number(hours) > 12)) return line;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes ?? '00'} ${line.slice(written.length)}`;
}

const lines = listOf(planLine);
const timedLines = listOf(
  planLine
    .overwrite(withUsualTime)
    .regex(/^([01]\d|2[0-3]):[0-5]\d \S/, 'Start each line with a time, like 07:30'),
);

export const planSchema = z.object({
  overview: z.object({
    planType: planLine,
    duration: z.literal('90 days'),
    focusAreas: lines,
    expectedOutcomes: lines,
    successMetrics: lines,
  }),
  dailyActions: z.object({ morning: timedLines, workday: timedLines, evening: timedLines }),
  weeklyGoals: z.object({ business: lines, health: lines, wealth: lines, personal: lines }),
  monthlyMilestones: z
    .array(z.object({ month: z.int(), objectives: lines, metrics: lines, rewards: lines }))
    .refine((months) => months.map(({ month }) => month).join() === '1,2,3', 'A plan has months 1, 2 and 3'),
  aiInsights: lines,
});

export type Plan = z.output<typeof planSchema>;

/** What the member asks for. */
export const briefSchema = z.object({
  goal: z.string(),
  timeCommitment: z.string(),
  startsAt: z.iso.time({ precision: -1, error: 'Give the start of your day as a time, like 07:30' }),
});

export type Brief = z.output<typeof briefSchema>;

export const BRIEF_OPTIONS = {
  goals: ONBOARDING.goals.answers.map(({ answer }) => answer),
  times: ONBOARDING.timeCommitment.answers.map(({ answer }) => answer),
};

/** A new one must be made of today's options. One that is kept may not be. */
export const newBriefSchema = briefSchema.extend({
  goal: z.enum(BRIEF_OPTIONS.goals, 'Choose the goal that matters most'),
  timeCommitment: z.enum(BRIEF_OPTIONS.times, 'Choose how much time you have each week'),
});

/** A goal that is no longer offered is served by the playbook of the first that is. */
export function themeOf({ goal }: Brief): GoalTag {
  return themeOfGoal(goal) ?? ONBOARDING.goals.answers[0]?.theme ?? 'career';
}

const reviewSchema = z.object({ week: z.int(), findings: z.array(z.string()), changes: z.array(z.string()) });
export type Review = z.output<typeof reviewSchema>;

/** A plan, with where it came from and how it is going. */
export const keptPlanSchema = z.object({
  content: planSchema,
  brief: briefSchema,
  engine: z.enum(ENGINES),
  fallback: z.enum(FALLBACKS).nullable(),
  /** The kinds of data that its words may reveal. */
  kinds: z.array(z.enum(DATA_KINDS)),
  /** Rises with each change to `content`, so that one tab cannot overwrite another's. */
  revision: z.int(),
  activatedOn: calendarDate.nullable(),
  /** The lines that were ticked, by date, `week-N` or `month-N`. */
  done: z.record(z.string(), z.array(z.string())),
  reviews: z.array(reviewSchema),
});

export type KeptPlan = z.output<typeof keptPlanSchema>;
