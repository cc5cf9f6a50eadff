import type { Timestamp } from 'firebase-admin/firestore';
import { DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import type { Snapshot } from '#providers/repository/repository.ts';
import { draftPictures, type Draft } from '../editing/collections.ts';
import { picturesAddedTo } from '../editing/pictures.ts';

/** GitHub does not say how long it keeps a blob that no commit has. Git's own default is two weeks. */
const KEPT_FOR = 3 * DAY;

export function picturesIn(drafts: Draft[]): string[] {
  return [...new Set(drafts.flatMap(({ file, text }) => picturesAddedTo(file, text)))];
}

/**
 * Sees that the repository has the pictures of these drafts, and gives the blob of each by its path. They go one at a
 * time and each is noted, because a blog's pictures fit neither in memory nor in what GitHub takes in an hour.
 */
export async function sendPictures(
  { db, clock, repository }: Dependencies,
  snapshot: Snapshot,
  drafts: Draft[],
): Promise<Map<string, string>> {
  const wanted = picturesIn(drafts).filter((path) => !snapshot.files.has(path));
  // Read raw, so that their bytes can be left behind.
  const references = wanted.map((path) => db.collection(draftPictures.path).doc(hashId(path)));
  const found = wanted.length > 0 ? await db.getAll(...references, { fieldMask: ['file', 'sent'] }) : [];
  const blobs = new Map<string, string>();
  for (const note of found.filter(({ exists }) => exists)) {
    const { file, sent } = note.data() as { file: string; sent?: { blob: string; at: Timestamp } };
    if (sent && clock.now().getTime() - sent.at.toMillis() < KEPT_FOR) blobs.set(file, sent.blob);
    else {
      const reference = draftPictures.in(db).doc(note.id);
      const picture = (await reference.get()).data();
      if (!picture) continue;
      const blob = await repository.keep(Buffer.from(picture.bytes, 'base64'));
      await reference.update({ sent: { blob, at: clock.now() } });
      blobs.set(file, blob);
    }
  }
  return blobs;
}
