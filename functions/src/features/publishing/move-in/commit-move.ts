import { inBatches } from '#domain/changes/batches.ts';
import { plural } from '#domain/text/counts.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireFound } from '#platform/store/records.ts';
import { blobId } from '#providers/repository/blobs.ts';
import { categoriesFor } from '../editing/categories-brought.ts';
import { draftOf, draftPictures, publicationOf, type Draft } from '../editing/collections.ts';
import { commitChange, recordCommit } from '../editing/commit.ts';
import { loadRules, todayAt } from '../editing/items.ts';
import { publishOnTimeJob } from '../editing/schedule.ts';
import { chosenDrafts } from './chosen-drafts.ts';
import { latestMove, type Move } from './collections.ts';
import { mistakeIn } from './save-posts.ts';
import { picturesIn, sendPictures } from './send-pictures.ts';

/** The commit is checked, and followed to the site, as a change to the page that lists the articles. */
export const BLOG = { file: 'content/pages/blog.yaml', title: 'Your old blog' };

const AT_ONCE = { count: 100 };
const PROBLEMS_KEPT = 50;

type Ready = Draft & { bytes: Buffer };

/** Takes away the drafts that were committed, and their pictures. What has been typed meanwhile stays a draft. */
async function clearAway({ db }: Dependencies, committed: Ready[]): Promise<void> {
  for (const paths of inBatches(picturesIn(committed), AT_ONCE)) {
    const batch = db.batch();
    for (const path of paths) batch.delete(draftPictures.in(db).doc(hashId(path)));
    await batch.commit();
  }
  for (const some of inBatches(committed, AT_ONCE))
    await db.runTransaction(async (transaction) => {
      const stored = await transaction.getAll(...some.map(({ file }) => draftOf(db, file)));
      for (const [index, { file, revision, bytes }] of some.entries()) {
        const now = stored[index]?.data();
        if (now?.revision === revision) transaction.delete(draftOf(db, file));
        else if (now) transaction.update(draftOf(db, file), { basedOn: blobId(bytes) });
      }
    });
}

/** A post whose time has not come stays out of the repository, and is scheduled as if by hand. */
async function schedule(dependencies: Dependencies, { by }: Move, drafts: Draft[]): Promise<void> {
  const { db } = dependencies;
  for (const { file } of drafts)
    await db.runTransaction(async (transaction) => {
      const [draft, move] = [
        (await transaction.get(draftOf(db, file))).data(),
        (await transaction.get(latestMove(db))).data(),
      ];
      const at = draft?.movedIn?.dueAt;
      if (!at || draft.scheduled || !move) return;
      transaction.update(draftOf(db, file), { scheduled: { at, by } });
      transaction.update(latestMove(db), { scheduled: move.scheduled + 1 });
      enqueue(dependencies, transaction, publishOnTimeJob, { file }, at);
    });
}

/** Makes the one commit. It is safe to repeat, from wherever it was cut off. */
export async function commitMove(dependencies: Dependencies, move: Move): Promise<void> {
  const { db, repository } = dependencies;
  const { asPublished, itemAt, titleIn } = await loadRules();
  const { due, later } = await chosenDrafts(dependencies, move.files);
  const [sound, problems] = [[] as Ready[], [] as string[]];
  const leaveOut = ({ file, text }: Draft, why: string): string =>
    `“${titleIn(file, text).slice(0, 200)}” was left out. ${why}`;
  for (const draft of due) {
    const mistake = await mistakeIn(dependencies, draft);
    if (mistake) problems.push(leaveOut(draft, mistake));
    // The others link to the address that it came with, so that counts as one that it has had.
    else
      sound.push({
        ...draft,
        bytes: Buffer.from(asPublished(draft.file, draft.text, '', todayAt(dependencies))),
      });
  }

  let committed: Ready[] = [];
  const deed = { action: 'published', by: move.by } as const;
  const subject = `${plural(sound.length, 'post')} from the old blog`;
  const made = await commitChange(
    dependencies,
    requireFound(itemAt(BLOG.file), 'blog'),
    { ...deed, subject },
    async (snapshot) => {
      // One that is there just as it would be was committed by a try that was cut off.
      committed = sound.filter(({ file, bytes }) =>
        [undefined, blobId(bytes)].includes(snapshot.files.get(file)),
      );
      const fresh = committed.filter(({ file }) => !snapshot.files.has(file));
      if (fresh.length === 0) return undefined;
      return new Map([
        ...(await sendPictures(dependencies, snapshot, fresh)),
        ...(await categoriesFor(dependencies, snapshot, fresh)),
        ...fresh.map(({ file, bytes }) => [file, bytes] as const),
      ]);
    },
  );
  const kept = new Set(committed);
  for (const draft of sound)
    if (!kept.has(draft)) problems.push(leaveOut(draft, 'Something else now has its file.'));

  const [first] = committed;
  const commit = made ?? (first && (await repository.history(first.file))[0]?.commit);
  await db.runTransaction(async (transaction) => {
    const isRecorded = (await transaction.get(publicationOf(db, BLOG.file))).data()?.commit === commit;
    if (commit && !isRecorded) recordCommit(dependencies, transaction, { ...deed, ...BLOG, commit });
    transaction.update(latestMove(db), {
      published: Math.max(move.published, committed.length),
      problems: problems.slice(0, PROBLEMS_KEPT),
    });
  });
  await clearAway(dependencies, committed);
  await schedule(dependencies, move, later);
  await latestMove(db).update({ state: 'done' });
}
