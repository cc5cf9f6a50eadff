import { randomUUID } from 'node:crypto';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { DAY } from '#domain/time/durations.ts';
import { sessionsOf } from '#functions/features/calendar/one-to-ones/session.ts';
import { saveEntry } from '#functions/features/coaching/hours/change-log.ts';
import { shareRecap } from '#functions/features/coaching/sessions/recap.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

const RECAP = `Sample recap. You say yes fastest when the request flatters you.

We agreed that for one month, each new request waits a night before it gets an answer.`;

const HOURS = [
  {
    name: 'Sample Earlier Client',
    email: 'earlier@example.com',
    groupSize: 1,
    paidHours: 12,
    freeHours: 1.5,
  },
  { name: 'Sample Group Member', email: 'group@example.com', groupSize: 6, paidHours: 9, freeHours: 0 },
];

/** A recap of the demo member's last session, and hours that their coach brought from elsewhere. */
export async function seedSessionPage(
  dependencies: Dependencies,
  coachId: string,
  memberId: string,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const past = sessionsOf(db, memberId).where('start', '<', clock.now()).orderBy('start', 'desc');
  for (const last of (await past.limit(1).get()).docs) {
    const then = daysAgo(dependencies, Math.floor((+clock.now() - +last.data().end) / DAY));
    await shareRecap(then, coachId, { id: memberId, sessionId: last.id }, { text: RECAP });
  }
  const today = localDate(clock.now(), catalogue.site.timeZone);
  const dates = { startsOn: addDays(today, -300), endsOn: addDays(today, -120) };
  for (const entry of HOURS)
    await saveEntry(dependencies, { id: coachId, role: 'coach' }, randomUUID(), { ...entry, ...dates });
}
