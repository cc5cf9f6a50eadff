import { offers } from '#domain/site/offered.ts';
import { challenge, goalSetting, pursuit, setback } from './advice-topics.ts';
import { brand, positioning, postIdeas, styles } from './brand-topics.ts';
import type { Answer } from './conversation.ts';
import { aboutMe, courses, journal, nextStep, practice, summary } from './daily-topics.ts';
import { diary, reachCoach } from './diary-topics.ts';
import { oneOutcome, outcomes, plan } from './goal-topics.ts';
import { HEALTH_TOPICS } from './health-topics.ts';
import { nameOf, type Period } from './period.ts';
import { namesUnknownTime, readPeriods } from './read-periods.ts';
import { say, type Asked, type Topic } from './topic.ts';

/** The first that fits answers, so the narrow ones come before the broad. */
// prettier-ignore
const TOPICS = [
  journal, postIdeas, diary, ...HEALTH_TOPICS, positioning, brand, styles, aboutMe, plan, practice, courses,
  goalSetting, oneOutcome, reachCoach, outcomes, challenge, pursuit, setback, nextStep, summary,
].filter(({ part }) => offers(part));

const isShort = (words: string): boolean => words.split(' ').length <= 6;

/** A follow-up such as "and deep sleep?" keeps the days of the question before it. */
export function periodsAsked(words: string, earlierWords: string[], today: string): Period[] {
  const named = readPeriods(words, today);
  const previous = earlierWords.at(-1);
  const followsUp =
    named.length === 0 && previous && isShort(words) && /^(and|(what|how) about) /.test(words);
  return followsUp ? periodsAsked(previous, earlierWords.slice(0, -1), today) : named;
}

/** Said first whenever the answer is about other days than the question was. */
function caveat(topic: Topic, { periods, words }: Asked): string | undefined {
  const other = periods.find(({ skipping }) => skipping !== 0);
  if (topic.isCurrent && other) return `I cannot look up ${nameOf(other)}. This is how things stand today.`;
  const isLost = topic.figures && periods.length === 0 && namesUnknownTime(words);
  return isLost
    ? 'I cannot tell which days you mean. Name a date or a month, and I will look it up.'
    : undefined;
}

/** A follow-up such as "and last week?" asks the question before it again, about other days. */
export function answerOnTopic(
  asked: Asked,
  earlierWords: string[],
): (Answer & { topic: Topic; figures: string | undefined }) | undefined {
  const isFollowUp = isShort(asked.words) && readPeriods(asked.words, asked.today).length > 0;
  for (const words of [asked.words, ...(isFollowUp ? earlierWords.toReversed() : [])]) {
    const meant = { ...asked, words };
    const topic = TOPICS.find(({ fits }) => fits(meant));
    if (!topic) continue;
    const { text, links } = topic.answer(meant);
    return { ...say([caveat(topic, meant), text], ...links), topic, figures: topic.figures?.(meant) };
  }
  return undefined;
}
