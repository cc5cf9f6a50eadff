import { ONBOARDING } from '#business';
import type { Member } from '#domain/members/account/member.ts';
import { answersSchema } from '#domain/sales/onboarding/answers.ts';
import { readToday } from '#functions/features/progress/practice/read-today.ts';
import { saveActivity } from '#functions/features/progress/practice/save-activity.ts';
import { onboardingOf } from '#functions/features/sales/onboarding/collections.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

/** The option at this place, or the last of a shorter list. No list is empty. */
export function sampleAnswer<Option>(options: Option[], place: number): Option {
  return options[Math.min(place, options.length - 1)] as Option;
}

export async function seedGoals(
  { db, clock }: Dependencies,
  member: { id: string; email: string },
): Promise<void> {
  const answers = answersSchema.parse({
    email: member.email,
    industry: sampleAnswer(ONBOARDING.industry.answers, 4),
    role: 'Managing partner',
    experience: sampleAnswer(ONBOARDING.experience.answers, 3).answer,
    goals: [1, 3].map((place) => sampleAnswer(ONBOARDING.goals.answers, place).answer),
    challenges: [sampleAnswer(ONBOARDING.challenges.answers, 1).answer],
    timeCommitment: sampleAnswer(ONBOARDING.timeCommitment.answers, 1).answer,
  });
  await onboardingOf(db, member.id).set({ answers, at: clock.now() });
}

/** Days ago on which only the first activity was done. Today is one, so there is something left to try. */
const UNFINISHED = [0, 13, 14, 29, 38];

export async function seedPractice(dependencies: Dependencies, member: Member, days: number): Promise<void> {
  for (let ago = days - 1; ago >= 0; ago--) {
    const then = daysAgo(dependencies, ago);
    const { today, activities } = await readToday(then, member);
    for (const { id } of UNFINISHED.includes(ago) ? activities.slice(0, 1) : activities) {
      await saveActivity(then, member, { date: today, id }, { completed: true });
    }
  }
}
