import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import {
  FOLLOW_UP,
  nextDue,
  setsOff,
  triggerSchema,
  type Trigger,
} from '#domain/sales/newsletter/sequence.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue, type Job } from '#platform/jobs/job.ts';
import { leadRecords } from '../../leads/collections.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { addToResults } from '../results/tallies.ts';
import { newSubscription, subscriptions } from '../subscriptions.ts';
import { readSequences, readSteps, tallyOfSequence } from './collections.ts';

/** As long as the link that confirms a subscription works. */
const CUE_KEEPS = 7 * DAY;

const payload = z.object({ leadId: z.string(), cue: triggerSchema });

/**
 * Starts each sequence that the cue sets off and they have never begun. For somebody who has not yet confirmed, the cue
 * is kept for a week, since people often download first. Says whether an email is due at once.
 */
async function startSequences(
  dependencies: Dependencies,
  { leadId, cue }: z.output<typeof payload>,
): Promise<boolean> {
  const { db, clock } = dependencies;
  const running = (await readSequences(dependencies)).filter(({ isOn }) => isOn);
  if (!running.some(({ trigger }) => setsOff(cue, trigger))) return false;
  const reference = subscriptions.in(db).doc(leadId);

  return db.runTransaction(async (transaction) => {
    const now = clock.now();
    const lead = (await transaction.get(leadRecords.in(db).doc(leadId))).data();
    const subscription = (await transaction.get(reference)).data() ?? newSubscription();
    const kept = subscription.cues.filter(
      (earlier) => after(earlier.at, CUE_KEEPS) > now && !setsOff(earlier, cue),
    );
    const cues = [...kept, { ...cue, at: now }];
    if (lead?.consent === 'none') transaction.set(reference, { ...subscription, cues });
    if (lead?.consent !== 'subscribed') return false;

    const runs = { ...subscription.runs };
    for (const { id, trigger } of running) {
      const run = Object.hasOwn(runs, id) ? runs[id] : undefined;
      // Somebody who subscribes again gets the rest of the follow-up.
      const isOpen = !run || (id === FOLLOW_UP && !run.nextAt);
      if (!isOpen || !cues.some((one) => setsOff(one, trigger))) continue;
      runs[id] = {
        startedAt: now,
        nextAt: nextDue(await readSteps(dependencies, id), subscription.sent, now),
      };
      if (!run) addToResults(db, transaction, tallyOfSequence(id), { started: 1 });
    }
    transaction.set(reference, { ...subscription, runs, cues: [] });
    return Object.values(runs).some(({ nextAt }) => nextAt && nextAt <= now);
  });
}

/** `sendDue` is passed in, because sending depends on code that gives cues. */
export function cueJob(
  sendDue?: (dependencies: Dependencies, leadId: string) => Promise<unknown>,
): Job<z.output<typeof payload>> {
  return defineJob({
    name: 'cue-sequences',
    payload,
    async run(dependencies, cued) {
      if (await startSequences(dependencies, cued)) await sendDue?.(dependencies, cued.leadId);
    },
  });
}

/** Tells the sequences of something that a lead did, if the transaction commits. */
export function cueSequences(
  dependencies: Dependencies,
  transaction: Transaction,
  email: string,
  cue: Trigger,
): void {
  enqueue(dependencies, transaction, cueJob(), { leadId: leadIdOf(email), cue });
}
