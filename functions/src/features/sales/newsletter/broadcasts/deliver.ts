import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { trackedTemplate } from '../results/links.ts';
import { noteDeadAddress } from '../results/stop-marketing.ts';
import { sizeOf } from '../segments/audience.ts';
import { isSorted } from '../segments/keep-sorted.ts';
import { envelopesFor } from '../sending/envelopes.ts';
import { sendCopies } from '../sending/send-copies.ts';
import { broadcastRecords, type Broadcast } from './collections.ts';
import { nextTurn } from './next-turn.ts';
import { afterRound, type Round, type Try } from './progress.ts';

/** The rest of the hourly cap is left for sequences, so that a welcome does not wait behind a newsletter. */
const SHARE_OF_CAP = 0.9;

/**
 * A round takes as many people as the mail server's pace allows in about this long. Within it, a pause or an unsubscribe
 * goes unnoticed. The longer it is, the less its reads and writes weigh.
 */
const ROUND = { seconds: 3, first: 100, least: 20, most: 2000 };

function sizeAt(perSecond: number): number {
  return Math.min(ROUND.most, Math.max(ROUND.least, Math.round(perSecond * ROUND.seconds)));
}

interface Played extends Round {
  /** The addresses that will never take mail. */
  dead: string[];
  moreAt?: Date;
  /** The size of the next round. */
  size: number;
}

async function playRound(
  dependencies: Dependencies,
  id: string,
  broadcast: Broadcast,
  size: number,
): Promise<Played> {
  const { db } = dependencies;
  const [template, { ids, people, isRetry, isLast }] = await Promise.all([
    trackedTemplate(dependencies, broadcast, id),
    nextTurn(db, broadcast, size),
  ]);
  const envelopes = await envelopesFor(db, people);
  const addressed = new Map(
    [...envelopes].map(([leadId, one]) => [leadId, { ...one, messageId: hashId(id, one.about) }]),
  );
  const mailing = { id, kind: 'broadcast', template, share: SHARE_OF_CAP };
  const { results, moreAt, perSecond } = await sendCopies(dependencies, mailing, [...addressed.values()]);

  // Whoever was sent theirs after the first gap is in the log, and is counted in the next round.
  const [tries, dead]: [Try[], string[]] = [[], []];
  for (const leadId of ids) {
    const envelope = addressed.get(leadId);
    const result = envelope ? results.get(envelope.messageId) : ({ outcome: 'withdrawn' } as const);
    if (!result) break;
    tries.push({ id: leadId, ...result });
    if (result.outcome === 'outage') break;
    if (envelope && result.outcome === 'refused') dead.push(envelope.to);
  }
  return {
    tries,
    dead,
    moreAt,
    size: perSecond ? sizeAt(perSecond) : size,
    isRetry,
    isLast: isLast && tries.length === ids.length,
  };
}

/** One job for the whole audience, a round at a time. */
export const deliverBroadcast = defineJob({
  name: 'deliver-broadcast',
  // It ends itself, by pausing the broadcast.
  untilDone: true,
  payload: z.object({ id: z.string(), run: z.int(), size: z.int().optional() }),
  async run(dependencies, { id, run, size = ROUND.first }) {
    const { db, clock } = dependencies;
    const [reference, continueWith] = [broadcastRecords.in(db).doc(id), { id, run }];
    const broadcast = (await reference.get()).data();
    if (broadcast?.run !== run || !['scheduled', 'sending'].includes(broadcast.status)) return;
    if (!(await isSorted(db))) return { continueWith, notBefore: after(clock.now(), MINUTE) };

    /** Unless staff have stepped in meanwhile. */
    const change = (changes: Partial<Broadcast>): Promise<void> =>
      db.runTransaction(async (transaction) => {
        const current = (await transaction.get(reference)).data();
        if (current?.run === run && current.status === broadcast.status)
          transaction.set(reference, { ...current, ...changes });
      });
    if (broadcast.status === 'scheduled') {
      if (broadcast.sendAt && broadcast.sendAt > clock.now()) return;
      await change({ status: 'sending', audience: await sizeOf(db, broadcast) });
      return { continueWith };
    }

    const round = await playRound(dependencies, id, broadcast, size).catch(async (error: unknown) => {
      // Such as a placeholder whose plan has gone since the email was scheduled.
      if (!(error instanceof ApiError) || error.code !== 'invalid') throw error;
      await change({ status: 'paused', problem: error.message });
    });
    if (!round) return;
    const isStuck = await db.runTransaction(async (transaction) => {
      const current = (await transaction.get(reference)).data();
      const isOvertaken =
        current?.cursor !== broadcast.cursor || current.waiting.join() !== broadcast.waiting.join();
      if (isOvertaken) return undefined;
      const progress = afterRound(current, round, clock.now());
      transaction.set(reference, { ...progress.broadcast, heldUntil: round.moreAt ?? null });
      return progress.isStuck && progress.broadcast.problem;
    });
    for (const email of round.dead) await noteDeadAddress(dependencies, email);
    if (isStuck) throw new Error(isStuck);
    return { continueWith: { id, run, size: round.size }, notBefore: round.moreAt };
  },
});
