import { MEASURES, readingsOf } from '#domain/recovery/recovery/baseline.ts';
import { lastDays } from '#domain/recovery/recovery/day.ts';
import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { latestRecoveries, type Recovery } from '#domain/recovery/recovery/score.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Facts, Finding } from './recommendation.ts';

type Source = Finding['sources'][number];

function healthSource(label: string): Source {
  return { label, href: paths.trends, kind: 'health' };
}

function nightSource({ basis, date }: Recovery): Source {
  return healthSource(`${basis === 'device' ? 'Polar night' : 'Check-in'}, ${formatDate(date, 'short')}`);
}

function easeOff({ days, today }: Facts): Finding[] {
  const poor = poorNights(days, today);
  if (!poor) return [];
  return [
    {
      id: 'ease-off',
      type: 'warning',
      category: 'physical',
      title: 'Make today a lighter day',
      description: poor.reason,
      actionSteps: [
        'Move one decision that can wait to later in the week.',
        'Swap hard training for a walk.',
        'Go to bed half an hour earlier tonight.',
      ],
      expectedImpact: 'Recovery back towards your usual',
      timeframe: 'Today',
      impact: 6 + poor.nights.length,
      records: poor.nights.length,
      quietDays: 7,
      sources: poor.nights.map(nightSource),
    },
  ];
}

function spendAGoodDay({ days, today }: Facts): Finding[] {
  const [latest] = latestRecoveries(days, today);
  if (latest?.date !== today || latest.score < 85) return [];
  return [
    {
      id: 'good-day',
      type: 'opportunity',
      category: 'mental',
      title: 'Give today to your hardest task',
      description: `Your recovery score is ${latest.score}, where 70 is your usual.`,
      actionSteps: [
        'Name the task that you have been putting off.',
        'Give it ninety minutes before you open your inbox.',
      ],
      expectedImpact: 'Your best hours on the work that matters most',
      timeframe: 'Today',
      impact: 5,
      records: 1,
      quietDays: 7,
      sources: [nightSource(latest)],
    },
  ];
}

function sleepLonger({ days, today }: Facts): Finding[] {
  const hours = lastDays(days, today, 7).flatMap(({ sleep }) =>
    sleep?.asleepMinutes ? [sleep.asleepMinutes / 60] : [],
  );
  const average = oneDecimal(mean(hours));
  if (hours.length < 4 || average >= 7) return [];
  return [
    {
      id: 'sleep-longer',
      type: 'recommendation',
      category: 'lifestyle',
      title: 'Make room for seven hours of sleep',
      description: `You slept ${average} hours a night on average this week.`,
      actionSteps: [
        'Count back eight hours from your alarm, and set a reminder for then.',
        'Leave the phone outside the bedroom.',
      ],
      expectedImpact: 'Longer nights, and steadier energy',
      timeframe: 'Two weeks',
      impact: average < 6 ? 8 : 6,
      records: hours.length,
      quietDays: 30,
      sources: [healthSource(`${plural(hours.length, 'Polar night')} this week`)],
    },
  ];
}

function lowerStress({ days, today }: Facts): Finding[] {
  const answers = readingsOf(MEASURES.stress, lastDays(days, today, 7));
  const strained = answers.filter((answer) => answer >= 4).length;
  if (strained < 3) return [];
  return [
    {
      id: 'lower-stress',
      type: 'warning',
      category: 'mental',
      title: 'Take one source of strain out of the week',
      description: `You rated your stress 4 or 5 on ${strained} of the last seven days.`,
      actionSteps: [
        'Write down what those days had in common.',
        'Decline, delegate or postpone one commitment.',
        'Raise it with your coach.',
      ],
      expectedImpact: 'Fewer strained days',
      timeframe: 'This week',
      impact: strained >= 5 ? 8 : 7,
      records: answers.length,
      quietDays: 30,
      sources: [healthSource(`${plural(answers.length, 'check-in')} this week`)],
    },
  ];
}

export const RECOVERY_RULES = [easeOff, spendAGoodDay, sleepLonger, lowerStress];
