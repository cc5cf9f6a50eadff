import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import {
  NEED_KINDS,
  needsOf,
  QUIET_DAYS,
  TRIAL_ENDING_DAYS,
  type Need,
} from '#domain/coaching/coaching/needs.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { hasAccess } from '#domain/members/billing/membership.ts';
import { localDate } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { diaryRow, readDiaryOf } from '#functions/features/calendar/public.ts';
import { readOutcomes } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { waitingForCoach } from '../../agreements/waiting.ts';
import { stateOf } from '../collections.ts';
import { clientRow, clientsOf, viewClient } from './clients.ts';

const SHOWN_FOR_EACH_REASON = 25;
const BATCH = 100;

async function goalsBehind(dependencies: Dependencies, member: Member): Promise<string[]> {
  return (await readOutcomes(dependencies, member))
    .filter(({ status }) => status === 'behind')
    .map(({ name }) => name);
}

async function stepsLate({ db, clock }: Dependencies, member: Member): Promise<string[]> {
  const today = memberDate(member, clock.now());
  if (member.suspended || (member.engaged.dueOn ?? today) >= today) return [];
  const { engagements = [] } = (await stateOf(db, member.id).get()).data() ?? {};
  return engagements.flatMap(({ steps }) =>
    steps.filter(({ dueOn }) => dueOn < today).map(({ title }) => title),
  );
}

/** A goal falls behind as time passes, with no write to say so. This marks such members, so that a query can find them. */
export const markSlippingGoals = defineJob({
  name: 'mark-slipping-goals',
  every: DAY,
  payload: z.object({ after: z.string().optional() }),
  async run(dependencies, payload) {
    const all = members.in(dependencies.db).orderBy(FieldPath.documentId()).limit(BATCH);
    const { docs } = await (payload.after ? all.startAfter(payload.after) : all).get();
    const marks = docs.map(async (snapshot) => {
      const member = { ...snapshot.data(), id: snapshot.id };
      const goalsSlipping =
        hasAccess(member.membership, dependencies.clock.now()) &&
        (await goalsBehind(dependencies, member)).length > 0;
      if (goalsSlipping !== member.goalsSlipping) await snapshot.ref.update({ goalsSlipping });
    });
    await Promise.all(marks);
    return docs.length === BATCH ? { continueWith: { after: docs.at(-1)?.id } } : undefined;
  },
});

export const whoNeedsMe = defineRoute({
  endpoint: 'GET /api/admin/desk',
  summary: 'The caller’s clients who need them today, each with the reasons, and their next sessions',
  access: 'coach',
  reply: z.object({
    clients: z.array(
      clientRow.extend({ needs: z.array(z.object({ kind: z.enum(NEED_KINDS), reason: z.string() })) }),
    ),
    hasMore: z.boolean(),
    sessions: z.array(diaryRow),
  }),
  async handle(dependencies, { caller }) {
    const now = dependencies.clock.now();
    const clients = clientsOf(dependencies, caller);
    const current = clients.where('membership.status', 'in', ['active', 'trialing']);
    // One short query for each reason, so the cost does not grow with the number of clients.
    const queries = [
      clients.where('awaitingReplySince', '>', new Date(0)),
      clients.where('membership.status', '==', 'past_due'),
      clients
        .where('membership.source', '==', 'trial')
        .where('membership.trialEndsAt', '>', now)
        .where('membership.trialEndsAt', '<=', after(now, TRIAL_ENDING_DAYS * DAY)),
      // Their own date can be a day ahead of ours.
      clients.where('engaged.dueOn', '<', localDate(after(now, DAY), 'UTC')),
      clients.where('goalsSlipping', '==', true),
      current.where('lastActiveAt', '<=', after(now, -QUIET_DAYS * DAY)).orderBy('lastActiveAt', 'desc'),
    ];
    const found = await Promise.all(queries.map((query) => query.limit(SHOWN_FOR_EACH_REASON).get()));
    const candidates = new Map(
      found.flatMap(({ docs }) => docs.map((one) => [one.id, { ...one.data(), id: one.id }] as const)),
    );
    const unsigned = await waitingForCoach(dependencies, caller, SHOWN_FOR_EACH_REASON);
    for (const { member } of unsigned) candidates.set(member.id, member);
    const rows = [...candidates.values()].map(async (member) => ({
      ...viewClient(dependencies, member),
      needs: needsOf(
        member,
        {
          goalsBehind: member.goalsSlipping ? await goalsBehind(dependencies, member) : [],
          stepsLate: await stepsLate(dependencies, member),
          toSign: unsigned.find((one) => one.member.id === member.id)?.titles ?? [],
        },
        now,
      ),
    }));
    const rank = ({ needs: [first] }: { needs: Need[] }): number =>
      NEED_KINDS.indexOf(first?.kind ?? 'quiet');
    return {
      clients: (await Promise.all(rows))
        .filter(({ needs }) => needs.length > 0)
        .sort((a, b) => rank(a) - rank(b)),
      hasMore: [...found, { size: unsigned.length }].some(({ size }) => size === SHOWN_FOR_EACH_REASON),
      sessions: await readDiaryOf(dependencies, caller),
    };
  },
});
