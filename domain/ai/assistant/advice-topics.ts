import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { knownChallenges } from '#domain/sales/onboarding/meanings.ts';
import { paths } from '#domain/site/paths.ts';
import { CHALLENGE_TAGS, GOAL_TAGS, type ChallengeTag, type GoalTag } from '#domain/site/themes.ts';
import { allOf, plural } from '#domain/text/counts.ts';
import { describeOutcome } from '../ai-coach/phrases.ts';
import { GOALS, namedOutcomes, PLAN } from './goal-topics.ts';
import { bullets, cues, say, type Topic } from './topic.ts';

const CHALLENGE_CUES: Record<ChallengeTag, RegExp> = {
  imposter:
    /\b(impost[eo]r|fraud|a fake|not (good|qualified|expert) enough|self doubt|doubt myself|confidence|found out)\b/,
  judgement:
    /\b(judged?|judging|(afraid|scared|nervous|embarrassed|terrified|worried) (\w+ ){1,2}(post|publish|shar)\w*|(people|others|colleagues) (will |might )?think)\b/,
  time: /\b((no|enough|find( the)?|make|lack of|short of|have( the| any)?) time|too busy|swamped|procrastinat\w+)\b/,
  consistency:
    /\b(inconsistent|consistently|(be|stay|more) consistent|keep it up|stick (to|with) it|motivat\w+|keep giving up)\b/,
  engagement:
    /\b(engagement|(nobody|no one) (reads|likes|comments|responds|engages|sees)|more (followers|likes|comments)|grow my (audience|following))\b/,
  value: /\b(unique|stand out|makes me (different|special)|my value)\b/,
  strategy: /\b((no|clear|need a) (strategy|direction)|all over the place|scattered)\b/,
  start: /\b(where (do|should|to) (i )?(start|begin)|get(ting)? started|im new|just joined)\b/,
};

function challengeIn(words: string): ChallengeTag | undefined {
  return CHALLENGE_TAGS.find((tag) => CHALLENGE_CUES[tag].test(words));
}

export const challenge: Topic = {
  kinds: ['progress'],
  fits: ({ words }) => challengeIn(words) !== undefined,
  answer({ words, advice, progress: { about, streak, outcomes: all } }) {
    const tag = challengeIn(words) ?? 'start';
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
};

const GOAL_CUES: Record<GoalTag, RegExp> = {
  income:
    /\b(earn more|(more|grow|increase|double|boost) (my )?(money|income|revenue|sales|turnover|earnings))\b/,
  speaking: /\b(become a (\w+ )?speaker|(into|more|start) (public )?speaking|speaking opportunities)\b/,
  authority: /\b((build|gain) (my )?authority|(seen|known|recognised) as|become (an expert|known))\b/,
  clients: /\b((more|better|new|attract|find|win|land) (clients|customers|leads))\b(?!.*\b(price|fee|rate))/,
  business:
    /\b((start|launch|set up) (a|my|my own) (business|company|firm)|quit my job|go (freelance|independent|it alone))\b/,
  career: /\b(promot(ion|ed)|my career|next role|new job|pay rise)\b/,
  book: /\b(a|my) book\b/,
  podcast: /\b((start|launch|make)(ing)? a|my( own)?) podcast\b(?! (interview|appearance))/,
};

const goalIn = (words: string): GoalTag | undefined => GOAL_TAGS.find((tag) => GOAL_CUES[tag].test(words));

export const pursuit: Topic = {
  kinds: ['progress'],
  fits: ({ words }) => goalIn(words) !== undefined,
  answer(asked) {
    const { months, weekly } = asked.advice.aiCoach.goals[goalIn(asked.words) ?? 'authority'];
    return say(
      [
        ...namedOutcomes(asked).map(describeOutcome),
        `I would take it a month at a time:\n${bullets(months.map(({ objective }) => objective))}`,
        `This week: ${weekly}.`,
        !asked.plan && 'I can turn that into a 90-day plan that fits your time.',
      ],
      PLAN,
    );
  },
};

export const goalSetting: Topic = {
  kinds: ['progress'],
  fits: cues(
    /\b(set|setting|add|create|choose) (a |an |some |new |good |better )*(goals?|targets?|outcomes?)\b/,
  ),
  answer: () =>
    say(
      [
        'Choose one figure that you can read off each week. Note where it stands, where it should be and by when. Add it as an outcome, and I will tell you whether you are on pace.',
      ],
      { label: 'Your outcomes', href: paths.outcomes },
    ),
};

export const setback: Topic = {
  kinds: ['progress', 'health'],
  fits: cues(
    /\b((bad|terrible|awful|rough|hard|horrible) (day|week)|i (missed|skipped|failed)|fell off|fed up|feel(ing)? (low|down|flat))\b/,
  ),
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
