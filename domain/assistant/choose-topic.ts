import { challenge, goalSetting, pursuit, setback } from './advice-topics.ts';
import { brand, positioning, postIdeas, styles } from './brand-topics.ts';
import { aboutMe, courses, journal, nextStep, practice, summary } from './daily-topics.ts';
import { diary, reachCoach } from './diary-topics.ts';
import { oneOutcome, outcomes, plan } from './goal-topics.ts';
import { HEALTH_TOPICS } from './health-topics.ts';
import { periodIn } from './period.ts';
import type { Asked, Topic } from './topic.ts';

/** The first that fits answers, so the narrow ones come before the broad. */
// prettier-ignore
const TOPICS = [
  journal, postIdeas, diary, ...HEALTH_TOPICS, positioning, brand, styles, aboutMe, plan, practice, courses,
  goalSetting, oneOutcome, reachCoach, outcomes, challenge, pursuit, setback, nextStep, summary,
];

/** A follow-up such as "and last week?" keeps the topic of the question before it. */
export function chooseTopic(asked: Asked, earlierWords: string[]): Topic | undefined {
  const topicOf = (words: string): Topic | undefined => TOPICS.find(({ fits }) => fits({ ...asked, words }));
  const isFollowUp = asked.words.split(' ').length <= 6 && periodIn(asked.words) !== undefined;
  return topicOf(asked.words) ?? (isFollowUp ? earlierWords.map(topicOf).findLast(Boolean) : undefined);
}
