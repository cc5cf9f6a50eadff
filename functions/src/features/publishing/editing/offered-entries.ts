import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireFound } from '#platform/store/records.ts';
import { blobId } from '#providers/repository/blobs.ts';
import { draftOf, newDraft, offeredEntries, type Draft } from './collections.ts';
import { commitChange, recordCommit } from './commit.ts';
import { loadRules, textIn, textOf, titleOf } from './items.ts';

const SITE = { id: 'system', name: 'The site' };

interface Place {
  /** A list in `content/`. */
  file: string;
  key: string;
}

async function committedNow(
  dependencies: Dependencies,
  file: string,
): Promise<Pick<Draft, 'text' | 'basedOn'>> {
  const snapshot = await dependencies.repository.latest();
  return {
    text: (await textIn(dependencies, snapshot, file)) ?? '',
    basedOn: snapshot.files.get(file) ?? null,
  };
}

/**
 * Adds a member's words to their file's draft, unless they are there or have been withdrawn. It does so once, so that
 * an editor can turn them down, unless `isAgain`. `alongside` is written with it.
 */
export async function draftEntry(
  dependencies: Dependencies,
  { file, key, entry, isAgain = false }: Place & { entry: object; isAgain?: boolean },
  alongside: (transaction: Transaction) => void,
): Promise<void> {
  const { db } = dependencies;
  const [{ withEntry }, committed] = await Promise.all([loadRules(), committedNow(dependencies, file)]);
  const [reference, record] = [draftOf(db, file), offeredEntries.in(db).doc(key)];
  await db.runTransaction(async (transaction) => {
    const state = (await transaction.get(record)).data()?.state;
    if (state && !(isAgain && state === 'offered')) return;
    const stored = (await transaction.get(reference)).data();
    const { text: before, basedOn } = stored ?? committed;
    if (before.includes(key)) return;
    const text = withEntry(before, key, entry);
    if (text === undefined)
      throw new ApiError(
        'conflict',
        'The draft of that file has a mistake. Put it right under Content first.',
      );
    // A schedule does not carry over, since it would publish words that no editor has read.
    const missed = stored?.scheduled
      ? ['A member’s words were added to it. Read them, and schedule it again.']
      : [];
    transaction.set(reference, { ...newDraft(dependencies, SITE, { file, text, basedOn }, stored), missed });
    transaction.set(record, { state: 'offered' });
    alongside(transaction);
  });
}

/** Takes the entry out of the draft, which then follows the commit that removed it, if that is all that has changed. */
async function clearDraft(
  dependencies: Dependencies,
  { file, key }: Place,
  committed?: Pick<Draft, 'text' | 'basedOn'>,
): Promise<void> {
  const { db } = dependencies;
  const { withoutEntries } = await loadRules();
  const reference = draftOf(db, file);
  await db.runTransaction(async (transaction) => {
    const stored = (await transaction.get(reference)).data();
    if (!stored) return;
    const text = withoutEntries(stored.text, [key]);
    const base = committed && stored.basedOn && (await textOf(dependencies, file, stored.basedOn));
    const basedOn =
      base && withoutEntries(base, [key]) === committed.text ? committed.basedOn : stored.basedOn;
    if (text === committed?.text || blobId(Buffer.from(text)) === basedOn) transaction.delete(reference);
    else if (text !== stored.text || basedOn !== stored.basedOn)
      transaction.set(reference, {
        ...newDraft(dependencies, stored.savedBy, { file, text, basedOn }, stored),
        scheduled: stored.scheduled,
      });
  });
}

/** Takes a member's words out of the draft and, by a commit, off the site. It throws until both are done. */
export async function removeEntry(dependencies: Dependencies, place: Place): Promise<void> {
  const { db, repository } = dependencies;
  const { file, key } = place;
  const rules = await loadRules();
  const record = offeredEntries.in(db).doc(key);
  let isLeaving = (await record.get()).data()?.state === 'leaving';
  // These two need no repository, so they hold while it is down.
  if (!isLeaving) await record.set({ state: 'withdrawn' });
  await clearDraft(dependencies, place);

  const item = requireFound(rules.itemAt(file), 'list');
  const deed = { action: 'unpublished', by: SITE } as const;
  let commit: string | undefined;
  const { text: before } = await committedNow(dependencies, file);
  if (rules.withoutEntries(before, [key]) !== before) {
    isLeaving = true;
    await record.set({ state: 'leaving' });
    commit = await commitChange(
      dependencies,
      item,
      { ...deed, verb: 'Remove a withdrawn entry from' },
      async (snapshot) => {
        const committed = (await textIn(dependencies, snapshot, file)) ?? '';
        const text = rules.withoutEntries(committed, [key]);
        return text === committed ? undefined : new Map([[file, Buffer.from(text)]]);
      },
    );
  }
  await clearDraft(dependencies, place, await committedNow(dependencies, file));
  if (!isLeaving) return;

  // With none, it was committed by a try whose answer was lost.
  const made = commit ?? (await repository.history(file))[0]?.commit;
  const title = `A withdrawn entry in ${titleOf(rules, item, '')}`;
  await db.runTransaction(async (transaction) => {
    if ((await transaction.get(record)).data()?.state !== 'leaving') return;
    transaction.set(record, { state: 'withdrawn' });
    if (made) recordCommit(dependencies, transaction, { ...deed, file, title, commit: made });
  });
}
