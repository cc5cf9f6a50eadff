import * as z from 'zod';
import { paragraphs } from '#domain/text/fields.ts';
import { reachesCoach } from '../account/privacy/sight.ts';
import { LONGEST_GOALS, LONGEST_PROGRESS } from './labels.ts';

/** All that a company reads about somebody's coaching. It is never drawn from anything else of theirs. */
export const reportWords = z.object({
  goals: paragraphs('The goals', LONGEST_GOALS),
  progress: paragraphs('The progress', LONGEST_PROGRESS).default(''),
});
export type ReportWords = z.output<typeof reportWords>;

/** Words that a coach suggests. The company never sees them: the member approves by saving them as their own. */
export const suggestionSchema = z.object({
  goals: z.string(),
  progress: z.string(),
  coachId: z.string(),
  at: z.date(),
  /** `answered` is for one that the member declined or reworded, and does not say which. */
  state: z.enum(['waiting', 'approved', 'answered']),
});
export type Suggestion = z.output<typeof suggestionSchema>;

export function areSame(one: ReportWords, other: ReportWords): boolean {
  return one.goals === other.goals && one.progress === other.progress;
}

/** After the member has saved these words. One that they had not seen goes on waiting. */
export function suggestionAfter(
  suggestion: Suggestion | null,
  words: ReportWords,
  seenAt: string | undefined,
): Suggestion | null {
  if (!suggestion) return null;
  if (areSame(suggestion, words)) return { ...suggestion, state: 'approved' };
  const isUnseen = suggestion.state === 'waiting' && suggestion.at.toISOString() !== seenAt;
  return isUnseen ? suggestion : { ...suggestion, state: 'answered' };
}

export function isOpenToCoach(
  member: { coachSince: Date | null },
  { coachReads, approvedAt }: { coachReads: boolean; approvedAt: Date | null },
): boolean {
  return coachReads && approvedAt !== null && reachesCoach(member, approvedAt);
}
