import type { KeptPlan, Plan } from './plan.ts';

const MEASURE =
  /\b(sleep\w*|slept|asleep|nights?|nightly|hrv|heart rate|pulse|breathing|recover\w*|recharge|readiness|stress|energy|focus was|satisfaction|workouts?|train(ed|ing)|polar|check-ins?)\b/i;
const READING = /\d ?(h ?\d|ms\b|bpm\b)/;

/** A daily action's time is no reading, and an outcome, which starts with its name in quotes, is the member's own. */
export function quotesHealth(line: string): boolean {
  const words = line.replace(/^\d\d:\d\d /, '');
  return READING.test(words) || (!words.startsWith('“') && MEASURE.test(words) && /\d/.test(words));
}

/** For a model's own sentences, which may give a reading in words. */
export function mentionsHealth(line: string): boolean {
  return MEASURE.test(line) || READING.test(line);
}

const cleaned = (lines: string[]): string[] => lines.filter((line) => !quotesHealth(line));

function eachCleaned<Key extends string>(lists: Record<Key, string[]>): Record<Key, string[]> {
  return Object.fromEntries(
    Object.entries<string[]>(lists).map(([key, lines]) => [key, cleaned(lines)]),
  ) as Record<Key, string[]>;
}

/** A model may have put a figure anywhere, and may give one in words among its reasons. */
function modelPlanCleaned({ content, brief }: KeptPlan): Plan {
  const { planType, duration, ...lists } = content.overview;
  return {
    overview: { planType: quotesHealth(planType) ? brief.goal : planType, duration, ...eachCleaned(lists) },
    dailyActions: eachCleaned(content.dailyActions),
    weeklyGoals: eachCleaned(content.weeklyGoals),
    monthlyMilestones: content.monthlyMilestones.map(({ month, ...rest }) => ({
      month,
      ...eachCleaned(rest),
    })),
    aiInsights: content.aiInsights.filter((line) => !mentionsHealth(line)),
  };
}

/** The plan without the lines that quote health records. What it asks of the member stays, with their ticks. */
export function withoutHealthFigures(plan: KeptPlan): KeptPlan {
  if (!plan.kinds.includes('health')) return plan;
  const byModel = plan.engine === 'model';
  return {
    ...plan,
    content: byModel
      ? modelPlanCleaned(plan)
      : { ...plan.content, aiInsights: cleaned(plan.content.aiInsights) },
    done: byModel ? eachCleaned(plan.done) : plan.done,
    reviews: plan.reviews.map(({ week, ...lists }) => ({ week, ...eachCleaned(lists) })),
    revision: plan.revision + 1,
  };
}
