import { averageOf, hoursAndMinutes, inWords, minutesAsleep, present } from '../ai-coach/phrases.ts';
import { MEASURES, type Measure } from '../recovery/baseline.ts';
import { lastDays, trainingMinutes, type RecoveryDay } from '../recovery/day.ts';
import { insightsOf } from '../recovery/insights.ts';
import { poorNights } from '../recovery/poor-nights.ts';
import { paths } from '../site/paths.ts';
import { mean } from '../text/numbers.ts';
import { plural } from '../text/words.ts';
import type { Answer } from './conversation.ts';
import { periodIn, WEEK, WEEK_BEFORE, type Period } from './period.ts';
import { asksHow, cues, say, type Asked, type Topic } from './topic.ts';

const TRENDS = { label: 'Your trends', href: paths.trends };
const DEVICES = { label: 'Check in or connect Polar', href: paths.devices };

function daysIn({ health, today }: Asked, { days, skipping }: Period): RecoveryDay[] {
  return lastDays(health?.days ?? [], today, days, skipping);
}

function nothing(what: string, { label }: Period, ...more: (string | false)[]): Answer {
  return say(
    [
      `I have no record of your ${what} ${label}. A daily check-in or a Polar watch would give me one.`,
      ...more,
    ],
    DEVICES,
  );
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

/** The figures for the period that was asked about. A week is set beside the one before. */
function report(asked: Asked, figuresOf: (days: RecoveryDay[]) => string[]): string | undefined {
  const period = periodIn(asked.words) ?? WEEK;
  const days = daysIn(asked, period);
  if (figuresOf(days).length === 0) return undefined;
  const before = period === WEEK ? figuresOf(daysIn(asked, WEEK_BEFORE)) : [];
  const fromPolar = figuresOf(days.map((day) => ({ ...day, checkIn: null }))).length > 0;
  return present([
    `Your ${period.days > 1 ? 'average' : 'record'} ${period.label}${fromPolar ? ', with data from Polar' : ''}: ${inWords(figuresOf(days))}.`,
    before.length > 0 && `The week before: ${inWords(before)}.`,
  ]).join('\n\n');
}

function insightOn({ insights }: Asked, ...ids: string[]): string | undefined {
  const insight = insights.find(({ id }) => ids.includes(id));
  return insight && `${insight.title}. ${insight.actionSteps[0] ?? ''}`;
}

const sleep: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(sleep\w*|slept|asleep|shut ?eye|kip|bed ?time|in bed|(my|good|bad|rough|poor) nights?)\b/,
    /\b(was|about) last night\b/,
    /\b(enough|much) rest\b(?! days?)/,
  ),
  answer(asked) {
    const found = report(asked, sleepFigures);
    const method =
      asksHow(asked.words) &&
      'Keep one waking time all week, and stop work an hour before bed. Change one thing at a time, so that you can see what helped.';
    if (!found) return nothing('sleep', periodIn(asked.words) ?? WEEK, method);
    return say(
      [
        found,
        poorNights(asked.health?.days ?? [], asked.today)?.reason,
        method,
        insightOn(asked, 'sleep-longer', 'ease-off'),
      ],
      TRENDS,
    );
  },
};

const recovery: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(recover(y|ed|ing)|readiness|hrv|heart rate|pulse|rested|recharged?)\b/,
    /\b(should|can|ready to|ok to) (i )?(train|work out|exercise|run|push|rest|take it easy|go hard)( hard| myself)?( today| this morning| or |$)/,
  ),
  answer(asked) {
    const { recoveryScore, trainingReadiness, shortfall } = insightsOf(asked.health?.days ?? [], asked.today);
    const heart = /\b(hrv|heart|pulse)\b/.test(asked.words);
    const found = heart && report(asked, (days) => figures(days, MEASURES.hrv, MEASURES.heartRate));
    if (heart && !found) return nothing('HRV or heart rate', periodIn(asked.words) ?? WEEK);
    if (recoveryScore === null) return say([found, `You have no recovery score. ${shortfall}`], DEVICES);
    return say(
      [
        found,
        `By our own formula, your recovery score is ${recoveryScore} and your training readiness is ${trainingReadiness}, both out of 100.`,
        asksHow(asked.words) &&
          'It rests mostly on your nights, so start with a regular bedtime, and an easy day after a hard one.',
        insightOn(asked, 'ease-off', 'good-day') ??
          'Nothing in it says that you should change today’s plans.',
      ],
      { label: 'Your recovery', href: paths.devices },
    );
  },
};

const training: Topic = {
  kinds: ['health'],
  fits: cues(
    /\b(workouts?|work(ed|ing) out|gym|exercised|exercising|trained|physically active)\b/,
    /\b(much|my|enough|any) (exercise|training|sport|running)\b/,
    /\b(did|do) i (train|exercise|work out)\b/,
  ),
  answer(asked) {
    const period = periodIn(asked.words) ?? WEEK;
    const days = daysIn(asked, period);
    const count = days.flatMap(({ workouts }) => workouts).length;
    if (count === 0)
      return say(
        [`I have no record of a workout ${period.label}. Workouts come from a Polar watch.`],
        DEVICES,
      );
    return say(
      [
        `Polar recorded ${plural(count, 'workout')} ${period.label}, ${plural(Math.round(trainingMinutes(days)), 'minute')} in all.`,
      ],
      TRENDS,
    );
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

const feelings: Topic = {
  kinds: ['health'],
  fits: cues(...FEELINGS.map(([, cue]) => cue), /\bmy check ?ins?\b/),
  answer(asked) {
    const named = FEELINGS.filter(([, cue]) => cue.test(asked.words));
    const measures = (named.length > 0 ? named : FEELINGS).map(([measure]) => measure);
    const found = report(asked, (days) => figures(days, ...measures));
    const step =
      (asksHow(asked.words) || /\b(im|i am|i feel)\b/.test(asked.words)) &&
      'For today, choose the one thing that must happen, move one that need not, and take a walk without your phone.';
    if (!found)
      return nothing(inWords(measures.map(({ label }) => label)), periodIn(asked.words) ?? WEEK, step);
    const nights =
      measures.includes(MEASURES.energy) && poorNights(asked.health?.days ?? [], asked.today)?.reason;
    return say([found, nights, insightOn(asked, 'lower-stress', 'ease-off', 'sleep-longer') ?? step], TRENDS);
  },
};

export function sleepThisWeek(asked: Asked): string | undefined {
  const found = sleepFigures(daysIn(asked, WEEK));
  return found.length > 0 ? `On average: ${inWords(found)}.` : undefined;
}

export const HEALTH_TOPICS = [recovery, sleep, training, feelings];
