import type { Firestore, Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { byClient, type Counting, type Stretch } from '#domain/coaching/hours/log.ts';
import { localDate } from '#domain/time/calendar.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { bookings, erasedTimes, hostIdOf, type Booking } from '#functions/features/calendar/public.ts';
import { paymentsOf, wasGivenByHand } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { countings, countingSchema, loggedHours, stretchSchema } from './collections.ts';

export function attendedWith(db: Firestore, hostId: string): Query<Booking> {
  return bookings.in(db).where('hostId', '==', hostId).where('attendance', '==', 'attended');
}

/** A plan that is a trial or a gift is free. Which it was on the day is not kept, so this asks whether anybody has paid. */
async function isPlanPaid({ db }: Dependencies, memberId: string): Promise<boolean> {
  if (!(await paymentsOf(db, memberId).limit(1).get()).empty) return true;
  return Boolean(
    (await members.in(db).doc(memberId).get()).data()?.grants.some(({ source }) => source === 'seat'),
  );
}

async function readClient(
  dependencies: Dependencies,
  hostId: string,
  memberId: string,
  sessions: Booking[],
): Promise<{ memberId: string; counting: Counting; stretches: Stretch[] }> {
  const { db, catalogue } = dependencies;
  const counting = (await countings.in(db, memberId).doc(hostId).get()).data()?.counting ?? 'as-booked';
  async function isPaid(lotId: string | null): Promise<boolean> {
    if (counting === 'paid' || counting === 'free') return counting === 'paid';
    return lotId ? !(await wasGivenByHand(db, lotId)) : isPlanPaid(dependencies, memberId);
  }
  const paid = new Set<string | null>();
  for (const lotId of new Set(sessions.map((one) => one.lotId))) if (await isPaid(lotId)) paid.add(lotId);

  const stretches = sessions.map(({ name, email, start, end, lotId }) => {
    const [day, minutes] = [localDate(start, catalogue.site.timeZone), (+end - +start) / MINUTE];
    const paidMinutes = paid.has(lotId) ? minutes : 0;
    return {
      memberId,
      name,
      email,
      groupSize: 1,
      startsOn: day,
      endsOn: day,
      paidMinutes,
      freeMinutes: minutes - paidMinutes,
    };
  });
  return { memberId, counting, stretches };
}

const row = stretchSchema.extend({ id: z.string() });

export const readLog = defineRoute({
  endpoint: 'GET /api/admin/coaching-log',
  summary: 'The caller’s own coaching hours by client, from attended sessions and from what they entered',
  access: 'coach',
  reply: z.object({
    /** `counting` is null on a line with no session of this site's. */
    lines: z.array(row.extend({ counting: countingSchema.nullable() })),
    entries: z.array(row),
    erasedMinutes: z.number(),
  }),
  async handle(dependencies, { caller }) {
    const { db } = dependencies;
    const hostId = hostIdOf(caller);
    const [attended, entered, erased] = await Promise.all([
      attendedWith(db, hostId).get(),
      loggedHours.in(db).where('hostId', '==', hostId).get(),
      erasedTimes.in(db).doc(hostId).get(),
    ]);
    const sessions = attended.docs.map((one) => one.data());
    const clients = await Promise.all(
      [...new Set(sessions.flatMap(({ memberId }) => memberId ?? []))].map((id) =>
        readClient(
          dependencies,
          hostId,
          id,
          sessions.filter(({ memberId }) => memberId === id),
        ),
      ),
    );
    const entries = entered.docs.map((one) => ({ ...one.data(), id: one.id }));
    return {
      lines: byClient([...entries, ...clients.flatMap(({ stretches }) => stretches)]).map((line) => ({
        ...line,
        counting: clients.find(({ memberId }) => memberId === line.memberId)?.counting ?? null,
      })),
      entries: entries.sort((a, b) => b.endsOn.localeCompare(a.endsOn)),
      erasedMinutes: erased.data()?.minutes ?? 0,
    };
  },
});
