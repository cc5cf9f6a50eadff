import * as z from 'zod';
import { DATA_KINDS } from '#domain/members/account/privacy/sight.ts';
import { MEASURES, readingsOf } from '#domain/recovery/recovery/baseline.ts';
import { lastDays, type RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Assessed, Context, Progress } from './context.ts';
import { clip, describeOutcome, hoursAndMinutes, minutesAsleep, present } from './phrases.ts';
import { standingOf } from './plan-standing.ts';

export const sectionSchema = z.object({
  title: z.string(),
  href: z.string(),
  kind: z.enum(DATA_KINDS),
  lines: z.array(z.string()),
});

export type Section = z.output<typeof sectionSchema>;

const EXCERPT = 500;
const short = (date: string): string => formatDate(date, 'short');

/** A context in words. The member reads this under "What the coach knows", and a model is sent the same. */
export function describeContext(context: Context): Section[] {
  const { today, firstName, planName, progress, health, writing, insights } = context;
  const section = (title: string, href: string, kind: Section['kind'], lines: string[] = []): Section => ({
    title,
    href,
    kind,
    lines,
  });
  return [
    section('Profile', paths.settings, 'profile', [`First name: ${firstName}`, `Membership: ${planName}`]),
    section('Goals', paths.goals, 'progress', progress ? aboutLines(progress) : []),
    section('Outcomes', paths.outcomes, 'progress', progress?.outcomes.map(describeOutcome)),
    section('Assessments', paths.assessments, 'progress', progress?.assessments.flatMap(resultLines)),
    section('Daily practice', paths.practice, 'progress', progress ? practiceLines(progress) : []),
    section('Courses', paths.courses, 'progress', progress ? courseLines(progress) : []),
    section('90-day plan', paths.aiPlan, 'progress', planLines(context)),
    section(
      'Insights',
      paths.aiCoach,
      'progress',
      insights.map(({ title, description }) => `${title}. ${description}`),
    ),
    section(
      'Sleep and recovery',
      paths.trends,
      'health',
      lastDays(health?.days ?? [], today, 14).map(dayLine),
    ),
    section(
      'Health Habits',
      paths.assessment('circledna'),
      'health',
      health?.habits ? resultLines(health.habits) : [],
    ),
    section(
      'Journal',
      paths.journal,
      'writing',
      writing?.journal.map(({ date, text }) => `${short(date)}: ${clip(text, EXCERPT)}`),
    ),
    section(
      'Practice responses',
      paths.practice,
      'writing',
      writing?.responses.map(({ date, title, text }) => `${short(date)}, ${title}: ${clip(text, EXCERPT)}`),
    ),
  ].filter(({ lines }) => lines.length > 0);
}

function aboutLines({ about, positioning }: Progress): string[] {
  const facts = {
    Role: about?.role,
    Industry: about?.industry,
    Experience: about?.experience,
    Goals: about?.goals.join('; '),
    Challenges: about?.challenges.join('; '),
    'Brand today': about?.currentBrand,
    Audience: about?.targetAudience,
    'Time each week': about?.timeCommitment,
    Positioning: positioning,
  };
  return Object.entries(facts).flatMap(([label, fact]) => (fact ? [`${label}: ${clip(fact, EXCERPT)}`] : []));
}

export function resultLines({ title, recent }: Assessed): string[] {
  return recent.map(({ date, result }) => {
    const scores = result.scores.map(({ label, value }) => `${label} ${value}`);
    const total = result.kind === 'brand' ? [`total ${result.total}`] : [];
    return `${title}, ${short(date)}: ${result.headline} (${[...total, ...scores].join(', ')}; out of ${result.outOf})`;
  });
}

function practiceLines({ streak, activities }: Progress): string[] {
  return [
    `Streak: ${plural(streak.currentStreak, 'day')}. Longest: ${streak.longestStreak}. Full days in all: ${streak.totalCompleted}.`,
    ...activities.map(({ title, completed }) => `Today, ${completed ? 'done' : 'to do'}: ${title}`),
  ];
}

function courseLines({ courses, exercises }: Progress): string[] {
  return [
    ...courses.map(
      ({ title, completedModules, totalModules }) =>
        `${title}: ${completedModules} of ${totalModules} lessons`,
    ),
    ...exercises.map(({ lessonTitle, text }) => `Exercise, ${lessonTitle}: ${clip(text, EXCERPT)}`),
  ];
}

function planLines({ plan, today }: Context): string[] {
  if (!plan) return [];
  const standing = standingOf(plan, today);
  return [
    `${plan.content.overview.planType}: ${standing ? `day ${standing.day}` : 'not yet active'}`,
    ...(standing?.goals.items.map(({ text, done }) => `This week, ${done ? 'done' : 'to do'}: ${text}`) ??
      []),
  ];
}

function dayLine(day: RecoveryDay): string {
  const readings = Object.values(MEASURES).flatMap((measure) =>
    readingsOf(measure, [day]).map((value) => `${measure.label} ${Math.round(value)}${measure.unit}`),
  );
  const asleep = minutesAsleep([day]).map((minutes) => `asleep ${hoursAndMinutes(minutes)}`);
  return `${short(day.date)}: ${present([...asleep, ...readings]).join(', ')}`;
}
