import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ratingsSchema, requireRatings } from '#domain/coaching/three-sixty/sheet.ts';
import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { CONTENDED, idParams, requireFound } from '#platform/store/records.ts';
import { findStep } from '../engagements/hold.ts';
import { rounds, type Round } from './collections.ts';

/** What the member has begun, or else the empty round of a step that is open. */
export async function requireRound(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  transaction?: Transaction,
): Promise<Round> {
  const { db, clock, catalogue } = dependencies;
  const reference = rounds.in(db, memberId).doc(id);
  const begun = (await (transaction ? transaction.get(reference) : reference.get())).data();
  if (begun) return begun;
  const { step } = (await findStep(dependencies, memberId, id, transaction)) ?? {};
  const subject = step?.kind === 'feedback' && step.state === 'open' && step.subject;
  return {
    questionnaire: requireFound(
      catalogue.threeSixties.find((one) => one.id === subject),
      'round of feedback',
    ),
    ...{ self: [], begunAt: clock.now(), asked: 0, answered: 0 },
    ...{ closesAt: null, wasExtended: false, sheets: [], report: null },
  };
}

export function requireUnclosed({ report }: Round): void {
  if (report) throw new ApiError('conflict', 'This round has closed, and its report cannot change.');
}

export const editionOf = ({ questionnaire: { themes } }: Round): string =>
  hashId(...themes.flatMap(({ statements }) => statements));

const selfBody = z.object({
  ratings: ratingsSchema,
  edition: z.string().optional().describe('From the round, so that ratings never meet other statements.'),
});

export async function rateSelf(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  { ratings, edition }: z.output<typeof selfBody>,
): Promise<Done> {
  const { db } = dependencies;
  await db.runTransaction(async (transaction) => {
    const round = await requireRound(dependencies, memberId, id, transaction);
    requireUnclosed(round);
    if (edition && edition !== editionOf(round))
      throw new ApiError('conflict', 'The statements have just been changed. Please reload the page.');
    requireRatings(round.questionnaire, ratings);
    transaction.set(rounds.in(db, memberId).doc(id), { ...round, self: ratings });
  }, CONTENDED);
  return {};
}

export const rateSelfRoute = defineRoute({
  endpoint: 'PUT /api/three-sixty/{id}/self',
  summary: 'Keep the member’s ratings of themselves',
  access: 'member',
  params: idParams,
  body: selfBody,
  reply: done,
  handle: (dependencies, { caller, params, body }) => rateSelf(dependencies, caller.id, params.id, body),
});
