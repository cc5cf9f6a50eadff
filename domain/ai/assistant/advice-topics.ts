import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { knownChallenges } from '#domain/sales/onboarding/meanings.ts';
import { paths } from '#domain/site/paths.ts';
import { CHALLENGE_TAGS, GOAL_TAGS, type ChallengeTag, type GoalTag } from '#domain/site/themes.ts';
import { allOf, plural } from '#domain/text/counts.ts';
import { GOALS, PLAN } from './goal-topics.ts';
import { bullets, say, WORDINGS, type Topic } from './topic.ts';

const CHALLENGES: Record<ChallengeTag, string> = {
  imposter: 'How do I deal with self-doubt?',
  judgement: 'How do I get over the fear of being judged?',
  time: 'How do I find the time?',
  consistency: 'How do I become more consistent?',
  engagement: 'How do I get more engagement?',
  value: 'How do I find what makes me stand out?',
  strategy: 'How do I find a clear strategy?',
  start: 'Where should I start?',
};

const challenge = (tag: ChallengeTag): Topic => ({
  question: CHALLENGES[tag],
  alsoAsked: WORDINGS[tag],
  kinds: ['progress'],
  answer({ advice, progress: { about, streak, outcomes: all } }) {
    const { advice: thought, step } = advice.aiCoach.challenges[tag];
    const wasNamed = knownChallenges(about?.challenges).some(({ theme }) => theme === tag);
    const going = all
      .filter(({ status, percent }) => status !== 'behind' && percent > 0)
      .map(({ name }) => `“${name}”`);
    const evidence = [
      ...(streak.totalCompleted > 0 ? [`${plural(streak.totalCompleted, 'full day')} of practice`] : []),
      ...(going.length > 0 ? [`real progress on ${allOf(going)}`] : []),
    ];
    return say(
      [
        `${wasNamed ? 'You named this as a challenge when you set your goals. ' : ''}${thought}`,
        tag === 'time' &&
          about?.timeCommitment &&
          `You said that you have ${about.timeCommitment} a week. If your practice is too long, make the day smaller.`,
        ['imposter', 'consistency', 'judgement'].includes(tag) &&
          evidence.length > 0 &&
          `Your own record shows ${allOf(evidence)}.`,
        `One step: ${step}.`,
      ],
      tag === 'time' ? { label: 'Your rhythm', href: paths.rhythm } : about ? PLAN : GOALS,
    );
  },
});

const PURSUITS: Record<GoalTag, string> = {
  income: 'How do I earn more?',
  speaking: 'How do I get into public speaking?',
  authority: 'How do I become known as an expert?',
  clients: 'How do I win more clients?',
  business: 'How do I start a business?',
  career: 'How do I move my career on?',
  book: 'How do I write a book?',
  podcast: 'How do I start a podcast?',
};

const pursuit = (tag: GoalTag): Topic => ({
  question: PURSUITS[tag],
  alsoAsked: WORDINGS[tag],
  kinds: ['progress'],
  answer(asked) {
    const { months, weekly } = asked.advice.aiCoach.goals[tag];
    return say(
      [
        `I would take it a month at a time:\n${bullets(months.map(({ objective }) => objective))}`,
        `This week: ${weekly}.`,
        !asked.plan && 'I can turn that into a 90-day plan that fits your time.',
      ],
      PLAN,
    );
  },
});

const goalSetting: Topic = {
  kinds: ['progress'],
  question: 'How do I add a goal to track?',
  alsoAsked: WORDINGS.goalSetting,
  answer: () =>
    say(
      [
        'Choose one figure that you can read off each week. Note where it stands, where it should be and by when. Add it as an outcome, and I will tell you whether you are on pace.',
      ],
      { label: 'Your outcomes', href: paths.outcomes },
    ),
};

const setback: Topic = {
  kinds: ['progress', 'health'],
  question: 'How do I get over a bad day?',
  alsoAsked: WORDINGS.setback,
  answer({ progress: { streak, activities }, health, today }) {
    const [shortest] = activities.filter(({ completed }) => !completed).sort((a, b) => a.minutes - b.minutes);
    return say(
      [
        `That happens, and it undoes nothing.${streak.totalCompleted > 0 ? ` You still have ${plural(streak.totalCompleted, 'full day')} of practice behind you.` : ''}`,
        health && poorNights(health.days, today)?.reason,
        shortest
          ? `Do only “${shortest.title}”, or mark today as a rest day.`
          : 'Today’s practice is done, so you can stop there.',
        'If it is more than one bad patch, tell your coach or someone close to you.',
      ],
      { label: 'Daily practice', href: paths.practice },
      { label: 'Your coach', href: paths.sessions },
    );
  },
};

export const ADVICE_TOPICS = [
  ...CHALLENGE_TAGS.map(challenge),
  ...GOAL_TAGS.map(pursuit),
  goalSetting,
  setback,
];
