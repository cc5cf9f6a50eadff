import { ONBOARDING } from '#business';
import type { ChallengeTag, GoalTag } from '#domain/site/themes.ts';

// An answer is stored as the words that were chosen. One that is no longer on offer still reads, but means nothing.

export function meaningOf<Choice extends { answer: string; formerly?: string }>(
  { answers }: { answers: Choice[] },
  given: string | undefined,
): Choice | undefined {
  return (
    answers.find(({ answer }) => answer === given) ??
    answers.find(({ formerly }) => given && formerly === given)
  );
}

export function themeOfGoal(goal: string): GoalTag | undefined {
  return meaningOf(ONBOARDING.goals, goal)?.theme;
}

export function knownChallenges(
  names: string[] = [],
): { name: string; theme: ChallengeTag; firstStep: string }[] {
  return names.flatMap((name) => {
    const meaning = meaningOf(ONBOARDING.challenges, name);
    return meaning ? { ...meaning, name } : [];
  });
}

/** From 1 to 4. */
export function sizeOfTime(time: string | undefined): number {
  return meaningOf(ONBOARDING.timeCommitment, time)?.size ?? 2;
}
