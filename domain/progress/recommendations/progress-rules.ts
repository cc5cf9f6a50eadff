import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Facts, Finding } from './recommendation.ts';

function returnToPractice({ streak, today }: Facts): Finding[] {
  const { currentStreak, lastCompletedDate, totalCompleted } = streak;
  if (currentStreak > 0 || !lastCompletedDate || dayIndex(today) - dayIndex(lastCompletedDate) < 3) return [];
  return [
    {
      id: `return-to-practice-${lastCompletedDate}`,
      type: 'recommendation',
      category: 'lifestyle',
      title: 'Come back to your practice with one activity',
      description: `Your last full day of practice was ${formatDate(lastCompletedDate)}.`,
      actionSteps: [
        'Do the shortest of today’s activities now.',
        'If the day is too long, make it smaller under “Your rhythm”.',
      ],
      expectedImpact: 'A new streak',
      timeframe: 'Today',
      impact: 7,
      records: totalCompleted,
      sources: [{ label: 'Practice history', href: paths.practice, kind: 'progress' }],
    },
  ];
}

function markAStreak({ streak: { currentStreak } }: Facts): Finding[] {
  const milestone = [100, 30, 7].find((length) => currentStreak >= length);
  if (!milestone) return [];
  return [
    {
      id: `streak-${milestone}`,
      type: 'achievement',
      category: 'lifestyle',
      title: 'Note what has kept your streak going',
      description: `Your streak stands at ${plural(currentStreak, 'day')}.`,
      actionSteps: [spell`Write in your journal when and where you practise best.`],
      expectedImpact: 'A routine that survives a busy week',
      timeframe: 'This week',
      impact: 3,
      records: currentStreak,
      sources: [{ label: 'Practice history', href: paths.practice, kind: 'progress' }],
    },
  ];
}

function catchUp({ outcomes, today }: Facts): Finding[] {
  return outcomes
    .filter(({ status }) => status === 'behind')
    .map(({ id, name, percent, deadline, latest }) => ({
      id: `outcome-${id}`,
      type: 'warning',
      category: 'professional',
      title: `Get “${name}” back on pace`,
      description: `You are ${percent}% of the way there, and the deadline ${deadline < today ? 'was' : 'is'} ${formatDate(deadline)}.`,
      actionSteps: [
        'Log today’s figure.',
        'Put the one action that moves it most in your calendar.',
        'If the target no longer fits, change it.',
      ],
      expectedImpact: 'An outcome that is on track',
      timeframe: 'This week',
      impact: dayIndex(deadline) - dayIndex(today) <= 14 ? 8 : 7,
      records: latest === null ? 1 : 2,
      quietDays: 30,
      sources: [{ label: `Outcome: ${name}`, href: paths.outcomes, kind: 'progress' }],
    }));
}

export const PROGRESS_RULES = [returnToPractice, markAStreak, catchUp];
