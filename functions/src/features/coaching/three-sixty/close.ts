import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { isEnough, makeReport } from '#domain/coaching/three-sixty/report.ts';
import { EXTRA_DAYS, FEWEST_IN_AN_AVERAGE } from '#domain/coaching/three-sixty/rules.ts';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { notify } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { defineJob, enqueue, type Job } from '#platform/jobs/job.ts';
import { CONTENDED, idParams } from '#platform/store/records.ts';
import { ratersOf, rounds, type Round } from './collections.ts';
import { requireRound } from './rate-self.ts';

const payload = z.object({ memberId: z.string(), id: z.string() });
type Which = z.output<typeof payload>;

/** The report takes the place of the raters and their answers, in one write that nothing undoes. */
async function fixReport(
  { db, clock }: Dependencies,
  transaction: Transaction,
  { memberId, id }: Which,
  round: Round,
): Promise<void> {
  for (const { ref } of (await transaction.get(ratersOf(db, memberId, id))).docs) transaction.delete(ref);
  const report = makeReport(round.questionnaire, round.self, round.sheets, (text) => hashId(id, text));
  transaction.set(rounds.in(db, memberId).doc(id), { ...round, sheets: [], report, closesAt: clock.now() });
}

export async function closeRound(dependencies: Dependencies, which: Which): Promise<Done> {
  await dependencies.db.runTransaction(async (transaction) => {
    const round = await requireRound(dependencies, which.memberId, which.id, transaction);
    if (round.report) return;
    if (!isEnough(round.sheets))
      throw new ApiError(
        'conflict',
        `A report needs ${FEWEST_IN_AN_AVERAGE} answers, besides a manager’s that is shown alone.`,
      );
    await fixReport(dependencies, transaction, which, round);
  }, CONTENDED);
  return {};
}

export const closeRoundRoute = defineRoute({
  endpoint: 'POST /api/three-sixty/{id}/close',
  summary: 'Close a round early and make its report. It cannot be opened again',
  access: 'member',
  params: idParams,
  reply: done,
  handle: (dependencies, { caller, params: { id } }) => closeRound(dependencies, { memberId: caller.id, id }),
});

export const closeWhenDue: Job<Which> = defineJob({
  name: 'close-three-sixty',
  untilDone: true,
  payload,
  async run(dependencies, which): Promise<void> {
    const { db, clock } = dependencies;
    const { memberId, id } = which;
    const reference = rounds.in(db, memberId).doc(id);
    await db.runTransaction(async (transaction) => {
      const round = (await transaction.get(reference)).data();
      if (!round?.closesAt || round.report || round.closesAt > clock.now()) return;
      const waits = !isEnough(round.sheets) && !round.wasExtended;
      if (waits) {
        const closesAt = after(round.closesAt, EXTRA_DAYS * DAY);
        transaction.set(reference, { ...round, closesAt, wasExtended: true });
        enqueue(dependencies, transaction, closeWhenDue, which, closesAt);
      } else await fixReport(dependencies, transaction, which, round);
      notify(dependencies, transaction, [memberId], {
        key: `three-sixty-${id}`,
        kind: 'action',
        title: waits ? 'Your 360 feedback needs more answers' : 'Your 360 feedback has closed',
        href: `${paths.engagement}?feedback=${id}`,
      });
    }, CONTENDED);
  },
});
