import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { insightsOf, type Insights } from '#domain/recovery/recovery/insights.ts';
import { offers } from '#domain/site/offered.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { EMPTY_SUMMARY, recoveryDays, summaryOf, type Summary } from './collections.ts';

// All of this is health data. Ask `sightOf` before showing it to anybody but the member.
// While recovery is turned off it is kept, and nothing is drawn from it.

export async function readRecoverySummary({ db }: Dependencies, memberId: string): Promise<Summary> {
  if (!offers('recovery')) return EMPTY_SUMMARY;
  return (await summaryOf(db, memberId).get()).data() ?? EMPTY_SUMMARY;
}

/** The latest 35 days that hold anything, oldest first, for one read. */
export async function readRecentDays(dependencies: Dependencies, memberId: string): Promise<RecoveryDay[]> {
  return (await readRecoverySummary(dependencies, memberId)).recent;
}

/** One read. */
export async function readInsights(dependencies: Dependencies, member: Member): Promise<Insights> {
  return insightsOf(
    await readRecentDays(dependencies, member.id),
    memberDate(member, dependencies.clock.now()),
  );
}

/** Oldest first, for a read a day. */
export async function readDaysSince(
  { db }: Dependencies,
  memberId: string,
  date: string,
  until?: string,
): Promise<RecoveryDay[]> {
  if (!offers('recovery')) return [];
  const since = recoveryDays.in(db, memberId).where('date', '>=', date).orderBy('date');
  const { docs } = await (until ? since.where('date', '<=', until) : since).get();
  return docs.map((day) => day.data());
}

const FIRST_DAYS = 35;

/** Both ends of the record from a date on, oldest first, for a fixed number of reads however long it is. */
export async function readFirstAndRecentDays(
  dependencies: Dependencies,
  memberId: string,
  from: string,
): Promise<RecoveryDay[]> {
  if (!offers('recovery')) return [];
  const [{ docs }, recent] = await Promise.all([
    recoveryDays
      .in(dependencies.db, memberId)
      .where('date', '>=', from)
      .orderBy('date')
      .limit(FIRST_DAYS)
      .get(),
    readRecentDays(dependencies, memberId),
  ]);
  const first = docs.map((day) => day.data());
  const last = first.at(-1);
  return last ? [...first, ...recent.filter(({ date }) => date > last.date)] : [];
}
