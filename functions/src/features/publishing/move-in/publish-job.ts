import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { holdsRole } from '#domain/members/staff/roles.ts';
import { paths } from '#domain/site/paths.ts';
import { DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { staff } from '#platform/people.ts';
import { failureLetter } from '../editing/letters.ts';
import { chosenDrafts } from './chosen-drafts.ts';
import { latestMove, type Move } from './collections.ts';
import { BLOG, commitMove } from './commit-move.ts';
import { picturesIn, sendPictures } from './send-pictures.ts';

/** Each turn of the job sends about this many pictures, of at most this many drafts. */
const TURN = { pictures: 20, drafts: 200 };
/** GitHub takes 500 files in an hour and then refuses, so a long wait is usual. */
const PATIENCE = DAY / 4;

async function sendSomePictures(dependencies: Dependencies, { files, ready }: Move): Promise<void> {
  const { db, clock, repository } = dependencies;
  const next = files.slice(ready, ready + TURN.drafts);
  const { due } = await chosenDrafts(dependencies, next);
  const enough = due.findIndex((_, index) => picturesIn(due.slice(0, index)).length >= TURN.pictures);
  const [some, [following]] = enough < 0 ? [due, []] : [due.slice(0, enough), due.slice(enough)];
  await sendPictures(dependencies, await repository.latest(), some);
  const count = following ? next.indexOf(following.file) : next.length;
  await latestMove(db).update({ ready: ready + count, readyAt: clock.now() });
}

/** A job, because sending a blog's pictures can take hours, and nobody should have to stay for that. */
export const publishMoveJob = defineJob({
  name: 'publish-move',
  payload: z.object({ id: z.string() }),
  async run(dependencies, { id }) {
    const { db, clock } = dependencies;
    const move = (await latestMove(db).get()).data();
    if (move?.id !== id || move.state !== 'running') return undefined;
    const person = (await staff.in(db).doc(move.by.id).get()).data();
    try {
      if (!person?.active || !holdsRole(person.role, 'admin'))
        throw new ApiError('forbidden', `${move.by.name}, who began it, can no longer publish it.`);
      if (move.ready >= move.files.length) return await commitMove(dependencies, move);
      await sendSomePictures(dependencies, move);
      return { continueWith: { id } };
    } catch (error) {
      const isForNow = !(error instanceof ApiError) || error.code === 'unavailable';
      if (isForNow && clock.now().getTime() - move.readyAt.getTime() < PATIENCE) throw error;
      const problems =
        error instanceof ApiError
          ? error.message.split('\n').slice(0, 20)
          : ['Something went wrong. Please try again.'];
      await db.runTransaction(async (transaction) => {
        if ((await transaction.get(latestMove(db))).data()?.state !== 'running') return;
        transaction.update(latestMove(db), { state: 'failed', problems });
        queueLetter(
          dependencies,
          transaction,
          failureLetter(dependencies, person, { ...BLOG, path: paths.adminMoveIn }, problems),
        );
      });
      return undefined;
    }
  },
});
