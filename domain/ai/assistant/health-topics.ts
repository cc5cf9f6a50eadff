import { MEASURES, type Measure } from '#domain/recovery/recovery/baseline.ts';
import { lastDays, trainingMinutes, type RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { insightsOf } from '#domain/recovery/recovery/insights.ts';
import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { recoveryOn } from '#domain/recovery/recovery/score.ts';
import { paths } from '#domain/site/paths.ts';
import { allOf, plural } from '#domain/text/counts.ts';
import { mean } from '#domain/text/numbers.ts';
import { averageOf, hoursAndMinutes, minutesAsleep, present } from '../ai-coach/phrases.ts';
import type { Answer } from './conversation.ts';
import { BREATHING, DEEP, REM, STAGES, type Detail } from './details.ts';
import { TODAY, WEEK, WEEK_BEFORE, type Period } from './period.ts';
import { say, WORDINGS, type Asked, type Topic } from './topic.ts';

const TRENDS = { label: 'Your trends', href: paths.trends };
const DEVICES = { label: 'Check in or connect Polar', href: paths.devices };

function daysIn({ health, today }: Asked, { days, skipping }: Period): RecoveryDay[] {
  return lastDays(health?.days ?? [], today, days, skipping);
}

/** Such as "sleep score 78". A device's figures are whole, as they are on its screens. */
function figures(days: RecoveryDay[], ...measures: Measure[]): string[] {
  return measures.flatMap((measure) => {
    const average = averageOf(measure, days);
    if (average === null) return [];
    const isRated = measure.unit === MEASURES.sleep.unit;
    return `${measure.label} ${isRated ? `rated ${average}` : Math.round(average)}${measure.unit}`;
  });
}

function sleepFigures(days: RecoveryDay[]): string[] {
  const nights = minutesAsleep(days);
  return present([
    nights.length > 0 &&
      `${hoursAndMinutes(mean(nights))} asleep${nights.length > 1 ? ` a night (${nights.length} nights)` : ''}`,
    ...figures(days, MEASURES.sleepScore, MEASURES.sleep),
  ]);
}

type Figures = (days: RecoveryDay[]) => string[];

interface Report {
  text: string;
  isEmpty: boolean;
}

/** The figures for each period that was asked about, and no other's. A week is set beside the one before. */
function report(asked: Asked, what: string, figuresOf: Figures): Report {
  const periods = asked.periods.length > 0 ? asked.periods : [WEEK];
  const lines = periods.flatMap((period) => {
    const days = daysIn(asked, period);
    if (period.skipping < 0) return `I cannot tell you your ${what} ${period.label}, which is still to come.`;
    if (figuresOf(days).length === 0) return `I have no record of your ${what} ${period.label}.`;
    const before = period === WEEK ? figuresOf(daysIn(asked, WEEK_BEFORE)) : [];
    const fromPolar = figuresOf(days.map((day) => ({ ...day, checkIn: null }))).length > 0;
    return present([
      `Your ${period.days > 1 ? 'average' : 'record'} ${period.label}${fromPolar ? ', with data from Polar' : ''}: ${allOf(figuresOf(days))}.`,
      before.length > 0 && `The week before: ${allOf(before)}.`,
    ]);
  });
  return {
    text: lines.join('\n\n'),
    isEmpty: periods.every((period) => figuresOf(daysIn(asked, period)).length === 0),
  };
}

function nothing({ health }: Asked, { text }: Report, ...more: (string | false)[]): Answer {
  const how = health?.days.length ? '' : ' A daily check-in or a Polar watch would give me one.';
  return say([text + how, ...more], DEVICES);
}

/** Remarks on the latest nights belong only with a question about them. */
function isAboutNow({ periods }: Asked): boolean {
  return periods.every((period) => period === TODAY || period === WEEK);
}

function poorLately(asked: Asked): string | false | undefined {
  return isAboutNow(asked) && poorNights(asked.health?.days ?? [], asked.today)?.reason;
}

function insightOn(asked: Asked, ...ids: string[]): string | undefined {
  const insight = isAboutNow(asked) ? asked.insights.find(({ id }) => ids.includes(id)) : undefined;
  return insight && `${insight.title}. ${insight.actionSteps[0] ?? ''}`;
}

function ofDetails(question: string, alsoAsked: string[], what: string, details: Detail[]): Topic {
  const figuresOf: Figures = (days) =>
    details.flatMap(({ name, read, show }) => {
      const readings = days.flatMap((day) => read(day) ?? []);
      return readings.length > 0 ? `${name} ${show(mean(readings))}` : [];
    });
  return {
    question,
    alsoAsked,
    time: 'nights',
    kinds: ['health'],
    answer: (asked) => say([report(asked, what, figuresOf).text], TRENDS),
  };
}

const unkept: Topic = {
  question: 'Which health figures do you not keep?',
  alsoAsked: WORDINGS.unkept,
  time: 'ahead',
  kinds: [],
  answer: () =>
    say(
      [
        'I keep no record of your bedtime, waking time, wakings, naps, snoring, steps, distance, highest heart rate, blood oxygen, blood pressure, temperature, weight or VO2 max.',
        'I can tell you about your sleep and its stages, HRV, resting heart rate, recovery, workouts and check-ins.',
      ],
      TRENDS,
    ),
};

function ofSleep(asked: Asked, method: string | false = false): Answer {
  const found = report(asked, 'sleep', sleepFigures);
  if (found.isEmpty) return nothing(asked, found, method);
  const isOneNight = asked.periods.some(({ days, skipping }) => days === 1 && skipping > 0);
  return say(
    [
      found.text,
      isOneNight && 'A night counts towards the day on which you woke.',
      poorLately(asked),
      method,
      insightOn(asked, 'sleep-longer', 'ease-off'),
    ],
    TRENDS,
  );
}

const sleep: Topic = {
  question: 'How did I sleep?',
  alsoAsked: WORDINGS.sleep,
  time: 'nights',
  kinds: ['health'],
  answer: ofSleep,
};

const sleepBetter: Topic = {
  question: 'How can I sleep better?',
  alsoAsked: WORDINGS.sleepBetter,
  kinds: ['health'],
  answer: (asked) =>
    ofSleep(
      asked,
      'Keep one waking time all week, and stop work an hour before bed. Change one thing at a time, so that you can see what helped.',
    ),
};

/** Today's scores follow a report, unless it was of other days. */
function withRecovery(asked: Asked, reported: Report | false): Answer {
  if (reported && reported.isEmpty) return nothing(asked, reported);
  if (reported && !isAboutNow(asked)) return say([reported.text], TRENDS);
  const days = asked.health?.days ?? [];
  const { recoveryScore, trainingReadiness, shortfall } = insightsOf(days, asked.today);
  const found = reported && reported.text;
  const hasToday = days.some((day) => day.date === asked.today && recoveryOn(day, days));
  if (recoveryScore === null) return say([found, `You have no recovery score. ${shortfall}`], DEVICES);
  return say(
    [
      found,
      `By our own formula${hasToday ? '' : ', and from yesterday’s record'}, your recovery score is ${recoveryScore} and your training readiness is ${trainingReadiness}, both out of 100.`,
      insightOn(asked, 'ease-off', 'good-day') ?? 'Nothing in it says that you should change today’s plans.',
    ],
    { label: 'Your recovery', href: paths.devices },
  );
}

const recovery: Topic = {
  question: 'What is my recovery score?',
  alsoAsked: WORDINGS.recovery,
  time: 'days',
  kinds: ['health'],
  answer(asked) {
    const scoreOf: Figures = (days) => {
      const scores = days.flatMap((day) => recoveryOn(day, asked.health?.days ?? [])?.score ?? []);
      return scores.length > 0
        ? [`recovery score ${Math.round(mean(scores))} out of 100, by our own formula`]
        : [];
    };
    const isOfToday = asked.periods.every((period) => period === TODAY);
    return withRecovery(asked, !isOfToday && report(asked, 'recovery score', scoreOf));
  },
};

const heart: Topic = {
  question: 'What were my HRV and resting heart rate?',
  alsoAsked: WORDINGS.heart,
  time: 'nights',
  kinds: ['health'],
  answer: (asked) =>
    withRecovery(
      asked,
      report(asked, 'HRV or heart rate', (days) => figures(days, MEASURES.hrv, MEASURES.heartRate)),
    ),
};

function workoutsIn(asked: Asked, period: Period): string {
  const days = daysIn(asked, period);
  const workouts = days.flatMap((day) => day.workouts);
  if (workouts.length === 0)
    return `I have no record of a workout ${period.label}. Workouts come from a Polar watch.`;
  const calories = workouts.flatMap((workout) => workout.calories ?? []);
  const pulses = workouts.flatMap((workout) => workout.averageHeartRate ?? []);
  return present([
    `Polar recorded ${plural(workouts.length, 'workout')} ${period.label}, ${plural(Math.round(trainingMinutes(days)), 'minute')} in all.`,
    calories.length > 0 && `They used ${plural(Math.round(mean(calories) * calories.length), 'calorie')}.`,
    pulses.length > 0 && `Your heart rate averaged ${Math.round(mean(pulses))} bpm.`,
  ]).join(' ');
}

const training: Topic = {
  question: 'How much did I exercise?',
  alsoAsked: WORDINGS.training,
  time: 'days',
  kinds: ['health'],
  answer(asked) {
    const lines = (asked.periods.length > 0 ? asked.periods : [WEEK]).map((period) =>
      workoutsIn(asked, period),
    );
    return say(lines, lines.some((line) => line.startsWith('Polar')) ? TRENDS : DEVICES);
  },
};

function ofFeelings(
  question: string,
  alsoAsked: string[],
  measures: Measure[],
  step: string | false = false,
): Topic {
  return {
    question,
    alsoAsked,
    time: step ? undefined : 'days',
    kinds: ['health'],
    answer(asked) {
      const found = report(asked, allOf(measures.map(({ label }) => label)), (days) =>
        figures(days, ...measures),
      );
      if (found.isEmpty) return nothing(asked, found, step);
      const nights = measures.includes(MEASURES.energy) && poorLately(asked);
      return say(
        [found.text, nights, insightOn(asked, 'lower-stress', 'ease-off', 'sleep-longer') ?? step],
        TRENDS,
      );
    },
  };
}

export function sleepIn(asked: Asked, period: Period): string | undefined {
  const found = sleepFigures(daysIn(asked, period));
  return found.length > 0 ? `${period.days > 1 ? 'On average' : 'That night'}: ${allOf(found)}.` : undefined;
}

const { stress, energy, focus, satisfaction } = MEASURES;

export const HEALTH_TOPICS = [
  sleep,
  sleepBetter,
  ofDetails('How much deep sleep did I get?', WORDINGS.deep, DEEP.name, [DEEP]),
  ofDetails('How much REM sleep did I get?', WORDINGS.rem, REM.name, [REM]),
  ofDetails('What were my sleep stages?', WORDINGS.stages, 'sleep stages', STAGES),
  ofDetails('What were my breathing rate and ANS charge?', WORDINGS.breathing, 'breathing rate', BREATHING),
  unkept,
  recovery,
  heart,
  training,
  ofFeelings('How stressed have I been?', WORDINGS.stress, [stress]),
  ofFeelings('How has my energy been?', WORDINGS.energy, [energy]),
  ofFeelings('How were my mood, focus and other check-ins?', WORDINGS.checkIns, [
    stress,
    energy,
    focus,
    satisfaction,
  ]),
  ofFeelings(
    'What can I do about stress and tiredness?',
    WORDINGS.strain,
    [stress, energy],
    'For today, choose the one thing that must happen, move one that need not, and take a walk without your phone.',
  ),
].map((topic): Topic => ({ ...topic, part: 'recovery' }));
