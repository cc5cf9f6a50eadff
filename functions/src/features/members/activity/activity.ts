import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { isOffered } from '#domain/site/offered.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { defineCollection } from '#platform/store/collection.ts';

const RECENT = { days: 30, entries: 5 };

export const activityEntry = z.object({ title: z.string(), href: z.string(), at: z.date() });

export const recentActivity = defineCollection(
  'members/*/recentActivity',
  activityEntry.extend({ expireAt: z.date() }),
);

/** Notes what a member did, for Progress. The same key replaces its entry, and no title withdraws it. */
export function noteActivity(
  { db, clock }: Dependencies,
  transaction: Transaction,
  memberId: string,
  { key, title, href }: { key: string; title: string | undefined; href: string },
): void {
  const at = clock.now();
  const entry = recentActivity.in(db, memberId).doc(key);
  if (title) transaction.set(entry, { title, href, at, expireAt: after(at, RECENT.days * DAY) });
  else transaction.delete(entry);
  transaction.update(members.in(db).doc(memberId), { lastActiveAt: at });
}

export async function readRecentActivity(
  { db, clock }: Dependencies,
  memberId: string,
): Promise<z.output<typeof activityEntry>[]> {
  const recent = recentActivity.in(db, memberId).where('at', '>', after(clock.now(), -RECENT.days * DAY));
  return (await recent.orderBy('at', 'desc').limit(RECENT.entries).get()).docs
    .map((entry) => entry.data())
    .filter(({ href }) => isOffered(href));
}
