import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import {
  DAYS_OPEN,
  FEWEST_IN_AN_AVERAGE,
  MOST_RATERS,
  REMINDER_DAYS,
} from '#domain/coaching/three-sixty/rules.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { inboxOf } from '#domain/text/address.ts';
import { emailAddress, requiredLine } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { CONTENDED, idParams, recordId, requireFound } from '#platform/store/records.ts';
import { findStep, holdStepDone } from '../engagements/hold.ts';
import { closeWhenDue } from './close.ts';
import { raters, ratersOf, relationSchema, rounds, type Rater } from './collections.ts';
import { writeToRater } from './letters.ts';
import { requireRound, requireUnclosed } from './rate-self.ts';
import { whyTooSoon } from './too-soon.ts';

const colleague = z.object({ name: requiredLine('The name'), email: emailAddress, relation: relationSchema });
type Colleague = z.output<typeof colleague>;

function refuse(message: string): never {
  throw new ApiError('invalid', message);
}

/** Those who are new. Asking somebody again does nothing, so that a repeat is safe and nobody answers twice. */
function newAmong(named: Colleague[], known: Rater[], barred: string[]): Colleague[] {
  const inboxes = named.map(({ email }) => inboxOf(email));
  const fresh = named.filter(({ name, email }, index) => {
    const who = `${name}, at ${email},`;
    const inbox = inboxOf(email);
    if (barred.includes(inbox)) refuse(`${who} is you or your coach. Please name colleagues.`);
    if (inboxes.indexOf(inbox) !== index) refuse(`${who} reaches somebody who is already on this list.`);
    const asked = known.find((one) => inboxOf(one.email) === inbox);
    if (asked?.isRemoved) refuse(`${who} was taken off this round, and cannot be asked again in it.`);
    return !asked;
  });
  const all = [...known.filter(({ isRemoved }) => !isRemoved), ...fresh];
  if (all.filter(({ relation }) => relation === 'manager').length > 1)
    refuse('A round has one manager. Name any other as somebody else.');
  if (
    known.length === 0 &&
    all.filter(({ relation }) => relation !== 'manager').length < FEWEST_IN_AN_AVERAGE
  )
    refuse(
      `Name at least ${FEWEST_IN_AN_AVERAGE} colleagues besides your manager, so that none can be told apart.`,
    );
  return fresh;
}

async function requireMayBegin(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  id: string,
): Promise<void> {
  const found = await findStep(dependencies, member.id, id, transaction);
  if (found?.step.state !== 'open' || found.engagement.closedOn)
    throw new ApiError('conflict', 'This step is no longer open. Your coach can open it again.');
  const tooSoon = await whyTooSoon(dependencies, member, transaction);
  if (tooSoon) throw new ApiError('conflict', tooSoon);
}

export async function askColleagues(
  dependencies: Dependencies,
  member: Member,
  id: string,
  named: Colleague[],
): Promise<Done> {
  const { db, clock } = dependencies;
  const coach = await coachOf(dependencies, member);
  const barred = [member.email, coach?.email ?? member.email].map(inboxOf);
  await db.runTransaction(async (transaction) => {
    const round = await requireRound(dependencies, member.id, id, transaction);
    requireUnclosed(round);
    if (round.self.length === 0) throw new ApiError('conflict', 'Please rate yourself first.');
    const known = (await transaction.get(ratersOf(db, member.id, id))).docs.map((one) => one.data());
    const fresh = newAmong(named, known, barred);
    const asked = round.asked + fresh.length;
    if (asked > MOST_RATERS) refuse(`A round can ask ${MOST_RATERS} people, and that would make ${asked}.`);

    const closesAt = round.closesAt ?? after(clock.now(), DAYS_OPEN * DAY);
    if (!round.closesAt) {
      await requireMayBegin(dependencies, transaction, member, id);
      (await holdStepDone(dependencies, transaction, member.id, id))();
      enqueue(dependencies, transaction, closeWhenDue, { memberId: member.id, id }, closesAt);
    }
    transaction.set(rounds.in(db, member.id).doc(id), { ...round, asked, closesAt });
    for (const one of fresh) {
      const rater = raters.in(db).doc();
      transaction.create(rater, {
        ...{ ...one, memberId: member.id, roundId: id, sendTo: one.email, tokenHashes: [], lastLetter: 0 },
        ...{ isUnreachable: false, isRemoved: false, state: 'waiting' as const },
      });
      // Everybody has the same jobs, whether or not they come to need reminding.
      for (const [index, day] of [0, ...REMINDER_DAYS].entries()) {
        const payload = { raterId: rater.id, letter: index + 1 };
        enqueue(dependencies, transaction, writeToRater, payload, after(clock.now(), day * DAY));
      }
    }
  }, CONTENDED);
  return {};
}

export const askColleaguesRoute = defineRoute({
  endpoint: 'POST /api/three-sixty/{id}/raters',
  summary: 'Invite colleagues by email. The first invitations open the round',
  access: 'member',
  params: idParams,
  body: z.object({
    raters: z
      .array(colleague)
      .min(1, 'Please name a colleague')
      .max(MOST_RATERS, `A round can ask ${MOST_RATERS} people`),
  }),
  reply: done,
  handle(dependencies, { caller, params, body }) {
    requireEmailOn(dependencies);
    return askColleagues(dependencies, caller, params.id, body.raters);
  },
});

export const removeRater = defineRoute({
  endpoint: 'DELETE /api/three-sixty/{id}/raters/{raterId}',
  summary: 'Stop a colleague’s link and reminders. Anything that they have sent still counts',
  access: 'member',
  params: idParams.extend({ raterId: recordId }),
  reply: done,
  async handle({ db }, { caller, params }) {
    const reference = raters.in(db).doc(params.raterId);
    await db.runTransaction(async (transaction) => {
      const rater = (await transaction.get(reference)).data();
      requireFound(rater?.memberId === caller.id && rater.roundId === params.id, 'colleague in this round');
      transaction.update(reference, { isRemoved: true });
    }, CONTENDED);
    return {};
  },
});
