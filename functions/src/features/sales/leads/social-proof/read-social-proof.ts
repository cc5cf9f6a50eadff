import type { Firestore, Timestamp } from 'firebase-admin/firestore';
import * as z from 'zod';
import { LOCALE } from '#business';
import type { ActivityKind } from '#domain/sales/leads/activities.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { leadEvents } from '../collections.ts';

const ITEMS = 6;
const KEEP_FOR = MINUTE;

/** Fixed words, so that nothing a person typed and nothing about them can be shown. */
const MESSAGES: Partial<Record<ActivityKind, string>> = {
  'lead-magnet': 'Someone picked up a free resource',
  guide: 'Someone downloaded a guide',
  webinar: 'Someone registered for a webinar',
  assessment: 'Someone completed the readiness assessment',
  onboarding: 'Someone found their path',
};

const proofSchema = z.object({
  items: z.array(
    z.object({ type: z.enum(['signup', 'achievement']), message: z.string(), timeAgo: z.string() }),
  ),
  joinedInLast30Days: z.int(),
});

type Proof = z.output<typeof proofSchema>;

/** Vague on purpose: an exact time could point to a person. */
function timeAgo(at: Date, now: Date): string {
  const days = Math.floor((now.getTime() - at.getTime()) / DAY);
  return days < 1 ? 'In the last 24 hours' : new Intl.RelativeTimeFormat(LOCALE).format(-days, 'day');
}

async function gather(db: Firestore, now: Date): Promise<Proof> {
  const weekAgo = after(now, -7 * DAY);
  const signedUp = members.in(db).where('addedByStaff', '==', false).orderBy('createdAt', 'desc');
  const [joined, active, month] = await Promise.all([
    signedUp.where('createdAt', '>=', weekAgo).limit(ITEMS).get(),
    db
      .collectionGroup(leadEvents.name)
      .where('kind', 'in', Object.keys(MESSAGES))
      .where('at', '>=', weekAgo)
      .orderBy('at', 'desc')
      .limit(ITEMS)
      .get(),
    signedUp
      .where('createdAt', '>=', after(now, -30 * DAY))
      .count()
      .get(),
  ]);
  const trials = joined.docs.filter((member) => member.data().membership.trialEndsAt);
  const events = [
    ...trials.map((member) => ({
      type: 'signup' as const,
      message: 'Someone started a free trial',
      at: member.data().createdAt,
    })),
    ...active.docs.map((event) => ({
      type: 'achievement' as const,
      message: MESSAGES[event.get('kind') as ActivityKind] ?? '',
      at: (event.get('at') as Timestamp).toDate(),
    })),
  ];
  return {
    items: events
      .toSorted((a, b) => b.at.getTime() - a.at.getTime())
      .slice(0, ITEMS)
      .map(({ at, ...event }) => ({ ...event, timeAgo: timeAgo(at, now) })),
    joinedInLast30Days: month.data().count,
  };
}

/** Every visitor to the home page asks, so each instance keeps its answer for a minute. */
const kept = new WeakMap<Dependencies, { proof: Proof; at: number }>();

export const readSocialProof = defineRoute({
  endpoint: 'GET /api/social-proof',
  summary: 'What people really did this week, with no name or place',
  access: 'public',
  reply: proofSchema,
  async handle(dependencies) {
    const now = dependencies.clock.now();
    const last = kept.get(dependencies);
    if (last && Math.abs(now.getTime() - last.at) < KEEP_FOR) return last.proof;
    const proof = await gather(dependencies.db, now);
    kept.set(dependencies, { proof, at: now.getTime() });
    return proof;
  },
});
