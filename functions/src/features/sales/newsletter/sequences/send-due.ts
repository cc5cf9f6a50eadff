import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { FOLLOW_UP, nextDue, nextStep } from '#domain/sales/newsletter/sequence.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { leadRecords, type Lead } from '../../leads/collections.ts';
import { trackedTemplate } from '../results/links.ts';
import { noteDeadAddress } from '../results/stop-marketing.ts';
import { addToResults } from '../results/tallies.ts';
import { envelopesFor } from '../sending/envelopes.ts';
import { sendCopies } from '../sending/send-copies.ts';
import { firstDue, subscriptions, type Subscription } from '../subscriptions.ts';
import { readSequence, readSteps, tallyOfSequence, type Step } from './collections.ts';
import { hasReached } from './goal.ts';

const BATCH = 20;

interface Turn {
  sequenceId: string;
  steps: Step[];
  step: Step;
  lead: Lead;
}

function dueAt(
  subscription: Subscription,
  sequenceId: string,
  nextAt: Date | null,
  reached?: number,
): Subscription {
  const run = { startedAt: null, ...subscription.runs[sequenceId], nextAt, ...(reached && { reached }) };
  return { ...subscription, runs: { ...subscription.runs, [sequenceId]: run } };
}

/**
 * Deals with the run that is first due: ends it, puts it off, or gives its email. Putting it back an hour keeps a second
 * runner away, and is also the retry if sending fails.
 */
function takeTurn(dependencies: Dependencies, leadId: string): Promise<Turn | 'passed' | undefined> {
  const { db, clock, catalogue } = dependencies;
  const reference = subscriptions.in(db).doc(leadId);
  return db.runTransaction(async (transaction) => {
    const now = clock.now();
    const lead = (await transaction.get(leadRecords.in(db).doc(leadId))).data();
    const subscription = (await transaction.get(reference)).data();
    const due = subscription && firstDue(subscription);
    if (!due || due.nextAt > now) return undefined;
    const { sequenceId } = due;
    const putOff = (wait: number | null): 'passed' => {
      transaction.set(reference, dueAt(subscription, sequenceId, wait === null ? null : after(now, wait)));
      return 'passed';
    };

    const [sequence, steps] = await Promise.all([
      readSequence(dependencies, sequenceId),
      readSteps(dependencies, sequenceId),
    ]);
    const step = nextStep(steps, subscription.sent, subscription.runs[sequenceId]?.reached);
    if (!sequence || !step || lead?.consent !== 'subscribed') return putOff(null);
    if (await hasReached(db, lead, sequence.goal, subscription.runs[sequenceId]?.startedAt ?? now)) {
      addToResults(db, transaction, tallyOfSequence(sequenceId), { reached: 1 });
      return putOff(null);
    }
    // The follow-up was going out before an address was asked for, and the overview asks for one.
    if (!sequence.isOn || (!catalogue.postalAddress && sequenceId !== FOLLOW_UP)) return putOff(DAY);
    putOff(HOUR);
    return { sequenceId, steps, step, lead };
  });
}

/** Says when the hourly cap will have room, if it has none now. */
async function sendStep(
  dependencies: Dependencies,
  leadId: string,
  { sequenceId, steps, step, lead }: Turn,
): Promise<Date | undefined> {
  const { db, clock } = dependencies;
  const envelope = (await envelopesFor(db, [{ ...lead, id: leadId, firstName: lead.details.firstName }])).get(
    leadId,
  );
  const messageId = hashId(envelope?.token ?? '', step.key);
  const template = await trackedTemplate(dependencies, step, step.mailing);
  const mailing = { id: step.mailing, kind: 'follow-up', template, share: 1 };
  const { results, moreAt } = await sendCopies(
    dependencies,
    mailing,
    envelope ? [{ ...envelope, messageId }] : [],
  );
  const { outcome, problem } = results.get(messageId) ?? {};
  if (outcome === 'outage') throw new Error(problem);
  // Somebody who alone was refused for now has their next try in an hour, and holds up nobody.
  if (envelope && outcome !== 'sent' && outcome !== 'refused') return moreAt;

  const reference = subscriptions.in(db).doc(leadId);
  await db.runTransaction(async (transaction) => {
    const subscription = (await transaction.get(reference)).data();
    if (!subscription || subscription.sent.includes(step.key)) return;
    const sent = outcome ? [...subscription.sent, step.key] : subscription.sent;
    const goesOn = outcome === 'sent' && subscription.runs[sequenceId]?.nextAt;
    transaction.set(
      reference,
      dueAt(
        { ...subscription, sent },
        sequenceId,
        goesOn ? nextDue(steps, sent, clock.now(), step.day) : null,
        step.day,
      ),
    );
    if (outcome) addToResults(db, transaction, step.mailing, { [outcome]: 1 });
  });
  if (outcome === 'refused') await noteDeadAddress(dependencies, lead.email);
  return undefined;
}

/** Sends one person what is due to them. Says when the hourly cap will have room, if it ran out. */
export async function sendDue(dependencies: Dependencies, leadId: string): Promise<Date | undefined> {
  for (let turn = await takeTurn(dependencies, leadId); turn; turn = await takeTurn(dependencies, leadId)) {
    const moreAt = turn === 'passed' ? undefined : await sendStep(dependencies, leadId, turn);
    if (moreAt) return moreAt;
  }
  return undefined;
}

/** One job for everybody. */
export const sendSequences = defineJob({
  name: 'send-follow-ups',
  every: HOUR,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock } = dependencies;
    const { docs } = await subscriptions.in(db).where('nextAt', '<=', clock.now()).limit(BATCH).get();
    for (const { id } of docs) {
      const moreAt = await sendDue(dependencies, id).catch((error: unknown) => {
        // An email that can no longer be drawn holds up only its own sequence, whose page says why.
        if (!(error instanceof ApiError) || error.code !== 'invalid') throw error;
      });
      if (moreAt) return undefined;
    }
    return docs.length === BATCH ? { continueWith: {} } : undefined;
  },
});
