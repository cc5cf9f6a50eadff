import type { Member } from '#domain/account/member.ts';
import { readToday } from '#functions/features/practice/read-today.ts';
import { saveActivity } from '#functions/features/practice/save-activity.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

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
