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
import { detailsIn } from './details.ts';
import { TODAY, WEEK, WEEK_BEFORE, type Period } from './period.ts';
import { asksHow, cues, say, type Asked, type Topic } from './topic.ts';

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

function detailReport(asked: Asked): string {
  const lines = detailsIn(asked.words).map(({ name, read, show }) => {
    if (!read || !show) return `I keep no record of your ${name}.`;
    return report(asked, name, (days) => {
      const readings = days.flatMap((day) => read(day) ?? []);
      return readings.length > 0 ? [`${name} ${show(mean(readings))}`] : [];
    }).text;
  });
  return lines.join('\n\n');
}

const detail: Topic = {
  kinds: ['health'],
  fits: ({ words }) =>
    detailsIn(words).length > 0 &&
    !asksHow(words) &&
    /\b(sleep\w*|slept|asleep|bed ?time|bed|wake|was i awake|rem|naps?|heart rate|pulse|(breathing|respirat\w+) rate|ans charge|spo2|vo2|blood oxygen|step count|steps (did|have) i|did i (run|walk|cycle))\b|^(and|what about|how about) (deep|light)$/.test(
      words,
    ),
  figures: detailReport,
  answer: (asked) => say([detailReport(asked)], TRENDS),
};

const sleepReport = (asked: Asked): Report => report(asked, 'sleep', sleepFigures);

const sleep: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(sleep\w*|slept|asleep|shut ?eye|kip|bed ?time|in bed|(my|good|bad|rough|poor) nights?)\b/,
    /\b(was|about) last night\b/,
    /\b(enough|much) rest\b(?! days?)/,
  ),
  figures: (asked) => sleepReport(asked).text,
  answer(asked) {
    const found = sleepReport(asked);
    const method =
      asksHow(asked.words) &&
      'Keep one waking time all week, and stop work an hour before bed. Change one thing at a time, so that you can see what helped.';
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
  },
};

const asksOfHeart = ({ words }: Asked): boolean => /\b(hrv|heart|pulse)\b/.test(words);

function recoveryReport(asked: Asked): Report {
  if (asksOfHeart(asked))
    return report(asked, 'HRV or heart rate', (days) => figures(days, MEASURES.hrv, MEASURES.heartRate));
  const all = asked.health?.days ?? [];
  return report(
    { ...asked, periods: asked.periods.length > 0 ? asked.periods : [TODAY] },
    'recovery score',
    (days) => {
      const scores = days.flatMap((day) => recoveryOn(day, all)?.score ?? []);
      return scores.length > 0
        ? [`recovery score ${Math.round(mean(scores))} out of 100, by our own formula`]
        : [];
    },
  );
}

const recovery: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(recover(y|ed|ing)|readiness|hrv|rested|recharged?)\b/,
    /^(?!.*\bworkouts?\b).*\b(heart rate|pulse)\b/,
    /\b(should|can|ready to|ok to) (i )?(train|work out|exercise|run|push|rest|take it easy|go hard)( hard| myself)?( today| this morning| or |$)/,
  ),
  figures: (asked) => recoveryReport(asked).text,
  answer(asked) {
    const days = asked.health?.days ?? [];
    const { recoveryScore, trainingReadiness, shortfall } = insightsOf(days, asked.today);
    const reported =
      (asksOfHeart(asked) || asked.periods.some((period) => period !== TODAY)) && recoveryReport(asked);
    if (reported && reported.isEmpty) return nothing(asked, reported);
    if (reported && !isAboutNow(asked)) return say([reported.text], TRENDS);
    const found = reported && reported.text;
    const hasToday = days.some((day) => day.date === asked.today && recoveryOn(day, days));
    if (recoveryScore === null) return say([found, `You have no recovery score. ${shortfall}`], DEVICES);
    return say(
      [
        found,
        `By our own formula${hasToday ? '' : ', and from yesterday’s record'}, your recovery score is ${recoveryScore} and your training readiness is ${trainingReadiness}, both out of 100.`,
        asksHow(asked.words) &&
          'It rests mostly on your nights, so start with a regular bedtime, and an easy day after a hard one.',
        insightOn(asked, 'ease-off', 'good-day') ??
          'Nothing in it says that you should change today’s plans.',
      ],
      { label: 'Your recovery', href: paths.devices },
    );
  },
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
    /\bcalories\b/.test(asked.words) &&
      (calories.length > 0
        ? `They used ${plural(Math.round(mean(calories) * calories.length), 'calorie')}.`
        : 'It gave no calories.'),
    asksOfHeart(asked) &&
      (pulses.length > 0
        ? `Your heart rate averaged ${Math.round(mean(pulses))} bpm.`
        : 'It gave no heart rate.'),
  ]).join(' ');
}

const trainingReport = (asked: Asked): string =>
  (asked.periods.length > 0 ? asked.periods : [WEEK]).map((period) => workoutsIn(asked, period)).join('\n\n');

const training: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(workouts?|work(ed|ing) out|gym|exercised|exercising|trained|physically active)\b/,
    /\b(much|my|enough|any) (exercise|training|sport|running)\b/,
    /\b(did|do) i (train|exercise|work out)\b|\bcalories\b/,
  ),
  figures: trainingReport,
  answer(asked) {
    const text = trainingReport(asked);
    return say([text], text.includes('Polar recorded') ? TRENDS : DEVICES);
  },
};

const FEELINGS: [Measure, RegExp][] = [
  [
    MEASURES.stress,
    /\b(stress\w*|strain(ed)?|tense|under pressure|anxious|overwhelmed|frazzled|burn(t|ed|ing)? ?out)\b/,
  ],
  [
    MEASURES.energy,
    /\b(energy|energetic|tired\w*|exhausted|drained|fatigued?|knackered|worn out|run down)\b/,
  ],
  [
    MEASURES.focus,
    /\b(my focus|focus (been|levels?|scores?)|how focused|been focused|concentrat\w+|distracted)\b/,
  ],
  [MEASURES.satisfaction, /\b(mood|happy|happier|happiness|satisf\w+|well ?being|been feeling)\b/],
];

function measuresIn({ words }: Asked): Measure[] {
  const named = FEELINGS.filter(([, cue]) => cue.test(words));
  return (named.length > 0 ? named : FEELINGS).map(([measure]) => measure);
}

function feelingsReport(asked: Asked): Report {
  const measures = measuresIn(asked);
  return report(asked, allOf(measures.map(({ label }) => label)), (days) => figures(days, ...measures));
}

const feelings: Topic = {
  kinds: ['health'],
  fits: cues(...FEELINGS.map(([, cue]) => cue), /\bmy check ?ins?\b/),
  figures: (asked) => feelingsReport(asked).text,
  answer(asked) {
    const found = feelingsReport(asked);
    const step =
      (asksHow(asked.words) || /\b(im|i am|i feel)\b/.test(asked.words)) &&
      'For today, choose the one thing that must happen, move one that need not, and take a walk without your phone.';
    if (found.isEmpty) return nothing(asked, found, step);
    const nights = measuresIn(asked).includes(MEASURES.energy) && poorLately(asked);
    return say(
      [found.text, nights, insightOn(asked, 'lower-stress', 'ease-off', 'sleep-longer') ?? step],
      TRENDS,
    );
  },
};

export function sleepIn(asked: Asked, period: Period): string | undefined {
  const found = sleepFigures(daysIn(asked, period));
  return found.length > 0 ? `${period.days > 1 ? 'On average' : 'That night'}: ${allOf(found)}.` : undefined;
}

export const HEALTH_TOPICS = [detail, recovery, sleep, training, feelings].map((topic): Topic => ({
  ...topic,
  part: 'recovery',
}));
