import { spell } from '#domain/place/spelling.ts';
import { strategyFor } from '#domain/progress/assessments/brand/strategy.ts';
import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import { MEASURES } from '#domain/recovery/recovery/baseline.ts';
import { lastDays } from '#domain/recovery/recovery/day.ts';
import { knownChallenges, sizeOfTime } from '#domain/sales/onboarding/meanings.ts';
import { offers } from '#domain/site/offered.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { dayIndex } from '#domain/time/day-index.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { formatDate } from '#domain/time/format.ts';
import { latestResult, type Advice, type Context } from './context.ts';
import {
  averageOf,
  clip,
  describeOutcome,
  hoursAndMinutes,
  minutesAsleep,
  present,
  type Paced,
} from './phrases.ts';
import { MAX_LINE, MAX_LINES, type GOAL_AREAS } from './plan-parts.ts';
import { themeOf, type Brief, type Plan } from './plan.ts';

/** The daily block for the main goal, and how many weekly goals an area may have. */
/** The daily block's minutes, by the size of the week. */
const MINUTES = [10, 25, 45, 90];

export const AREA_OF_CATEGORY: Record<Paced['category'], (typeof GOAL_AREAS)[number]> = {
  Business: 'business',
  Reputation: 'business',
  Wealth: 'wealth',
  Health: 'health',
  Personal: 'personal',
};

const REWARDS = [
  'An afternoon off, booked now',
  'A meal with someone who helped',
  'A whole day away from work',
];
const ENOUGH_SLEEP = 7 * 60;
const HIGH_STRESS = 3.5;

export const outcomeGoal = ({ name }: Paced): string => `Take one step on “${name}”, and log its figure`;

function list(lines: Parameters<typeof present>[0], most = MAX_LINES): string[] {
  return [...new Set(present(lines).map((line) => clip(line.replace(/\.$/, ''), MAX_LINE)))].slice(0, most);
}

/** In minutes. The last action comes this long after an early start, and by 23:00 after a later one. */
const DAY = { length: 870, endsBy: 23 * 60, nightShiftFrom: 20 * 60 };

/** A late start shortens the day to fit, unless it is so late that the member must be working nights. */
function later(startsAt: string, minutes: number): string {
  const start = Date.parse(`1970-01-01T${startsAt}Z`) / MINUTE;
  const share = start >= DAY.nightShiftFrom ? 1 : Math.min(1, (DAY.endsBy - start) / DAY.length);
  return new Date((start + 5 * Math.floor((share * minutes) / 5)) * MINUTE).toISOString().slice(11, 16);
}

/** Where a steady pace from today's figure would be after so many days. */
function checkpoint({ name, current, target, deadline, unit }: Paced, today: string, days: number): string {
  const share = Math.min(1, days / Math.max(1, dayIndex(deadline) - dayIndex(today)));
  const figure = current + share * (target - current);
  const isWhole = Number.isInteger(current) && Number.isInteger(target);
  return `${name}: ${formatAmount(isWhole ? Math.round(figure) : oneDecimal(figure), unit)}`;
}

function healthOf({ health, today }: Context): { goals: string[]; reasons: string[]; sleepsLittle: boolean } {
  const days = lastDays(health?.days ?? [], today, 14);
  const nights = minutesAsleep(days);
  const [rated, stress] = [averageOf(MEASURES.sleep, days), averageOf(MEASURES.stress, days)];
  const isShort = nights.length >= 3 && mean(nights) < ENOUGH_SLEEP;
  const sleepsLittle = isShort || (rated !== null && rated < 3);
  const isStrained = stress !== null && stress >= HIGH_STRESS;
  return {
    sleepsLittle,
    goals: present([
      sleepsLittle && 'Be in bed eight hours before your alarm on five nights',
      isStrained && 'Keep one half day free of meetings',
      health?.habits?.recent[0]?.result.recommendations[0],
      days.length === 0
        ? 'Check in on five mornings, so that the plan can follow your energy'
        : 'Take three brisk half-hour walks',
    ]),
    reasons: present([
      isShort &&
        spell`You slept ${hoursAndMinutes(mean(nights))} a night in the last fortnight, so evenings end early`,
      sleepsLittle &&
        !isShort &&
        spell`You rated your sleep ${rated} out of 5 in the last fortnight, so evenings end early`,
      isStrained && `You rated your stress ${stress} out of 5, so the week has slack in it`,
    ]),
  };
}

/** The built-in coach's plan: the owner's playbook for the goal, fitted to the member's time and records. */
export function draftPlan(context: Context, brief: Brief, { aiCoach, brandPlaybook }: Advice): Plan {
  const { progress, today } = context;
  const goal = aiCoach.goals[themeOf(brief)];
  const goals = sizeOfTime(brief.timeCommitment);
  const size = { goals, minutes: MINUTES[goals - 1] ?? 25 };
  const named = knownChallenges(progress?.about?.challenges).slice(0, 2);
  const challenges = named.map(({ name, theme }) => ({ name, ...aiCoach.challenges[theme] }));
  const outcomes = (progress?.outcomes ?? [])
    .filter(({ status }) => status !== 'completed')
    .sort((a, b) => Number(b.status === 'behind') - Number(a.status === 'behind'))
    .slice(0, 3);
  const behind = outcomes.find(({ status }) => status === 'behind');
  const hasBrandScore = offers('brand-score');
  const brand = latestResult(context, 'brand');
  const weakest = brand ? strategyFor(brand, brandPlaybook) : [];
  const style =
    latestResult(context, 'kolbe') ?? latestResult(context, 'disc') ?? latestResult(context, 'clifton');
  const course = progress?.courses.find(({ nextLesson, locked }) => nextLesson && !locked);
  const health = healthOf(context);
  const at = (minutes: number, action: string): string => `${later(brief.startsAt, minutes)} ${action}`;
  const goalsFor = (area: string): string[] =>
    outcomes.filter(({ category }) => AREA_OF_CATEGORY[category] === area).map(outcomeGoal);

  return {
    overview: {
      planType: goal.planType,
      duration: '90 days',
      focusAreas: list([
        brief.goal,
        behind?.name,
        weakest[0] && `Brand ${weakest[0].label.toLowerCase()}`,
        health.sleepsLittle && 'Sleep',
      ]),
      expectedOutcomes: list([
        goal.months.at(-1)?.objective,
        ...outcomes.map(
          ({ name, target, unit, deadline }) =>
            `${name}: ${formatAmount(target, unit)} by ${formatDate(deadline)}`,
        ),
      ]),
      successMetrics: list([
        goal.months.at(-1)?.metric,
        'Daily actions done on five days a week',
        hasBrandScore &&
          (brand
            ? `A brand score above today’s ${brand.total}`
            : 'A first brand score, and a higher second one'),
      ]),
    },
    dailyActions: {
      morning: list([
        at(0, 'Do your daily practice before you open your inbox'),
        behind && at(30, `Choose today’s one move on “${behind.name}”`),
      ]),
      workday: list([
        at(120, `${goal.daily} (${size.minutes} minutes)`),
        size.goals > 2 &&
          at(
            360,
            course ? `Study ${course.title} for 15 minutes` : 'Reply usefully to three people in your field',
          ),
      ]),
      evening: list([
        size.goals > 1 && at(660, 'Write three lines in your journal, and name tomorrow’s first task'),
        health.sleepsLittle && at(DAY.length, 'Put screens away and wind down'),
      ]),
    },
    weeklyGoals: {
      business: list([goal.weekly, ...goalsFor('business')], size.goals),
      health: list([...goalsFor('health'), ...health.goals], Math.ceil(size.goals / 2)),
      wealth: list([...goalsFor('wealth'), goal.wealth], Math.ceil(size.goals / 2)),
      personal: list(
        [
          ...challenges.map(({ step }) => step),
          ...goalsFor('personal'),
          course ? `Finish one lesson of ${course.title}` : 'Finish one lesson of a course',
        ],
        size.goals,
      ),
    },
    monthlyMilestones: goal.months.map(({ objective, metric }, index) => ({
      month: index + 1,
      objectives: list([
        objective,
        weakest[index]?.steps[0],
        hasBrandScore && index === 0 && !brand && 'Take the brand assessment',
        index === 0 && outcomes.length === 0 && 'Add one outcome with a figure and a deadline',
        hasBrandScore && index === 2 && 'Take the brand assessment again',
      ]),
      metrics: list([metric, ...outcomes.map((outcome) => checkpoint(outcome, today, 30 * (index + 1)))]),
      rewards: list([REWARDS[index]]),
    })),
    aiInsights: list([
      `You have ${brief.timeCommitment} a week, so the daily block for your goal is ${size.minutes} minutes`,
      behind && describeOutcome(behind),
      weakest[0] &&
        `${weakest[0].label} is the lowest part of your brand score, at ${weakest[0].value}, so it comes first`,
      ...health.reasons,
      ...challenges.map(({ name, advice }) => `You named “${name}” as a challenge. ${advice}`),
      style && `Your work style is ${style.headline}. ${style.recommendations[0] ?? ''}`,
    ]),
  };
}
