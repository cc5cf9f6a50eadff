import type { Transaction } from 'firebase-admin/firestore';
import { DAYS_BETWEEN_ROUNDS } from '#domain/coaching/three-sixty/rules.ts';
import type { Member } from '#domain/members/account/member.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { rounds } from './collections.ts';

/** Why colleagues cannot yet be asked for a new round, if they cannot. */
export async function whyTooSoon(
  { db, clock }: Dependencies,
  member: Member,
  transaction?: Transaction,
): Promise<string | undefined> {
  const since = after(clock.now(), -DAYS_BETWEEN_ROUNDS * DAY);
  const lately = rounds.in(db, member.id).where('closesAt', '>', since).limit(1);
  const { report, closesAt } =
    (await (transaction ? transaction.get(lately) : lately.get())).docs[0]?.data() ?? {};
  if (!closesAt) return undefined;
  if (!report)
    return `Another round is still open. This one can begin ${DAYS_BETWEEN_ROUNDS} days after that closes.`;
  const from = formatDay(after(closesAt, (DAYS_BETWEEN_ROUNDS + 1) * DAY), member.timeZone);
  return `Rounds are ${DAYS_BETWEEN_ROUNDS} days apart, so that comparing two gives nobody away. Colleagues can be asked from ${from}.`;
}
