import type { Transaction } from 'firebase-admin/firestore';
import type { Item } from '#domain/catalogue/items.ts';
import { takeTurns } from '#domain/changes/turns.ts';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Change, Snapshot } from '#providers/repository/repository.ts';
import { publicationOf, type Publication } from './collections.ts';
import { requireSound } from './rehearse-change.ts';
import { startWatching } from './watch-deploy.ts';

const TRIES = 3;

/** Within one instance, each would otherwise spoil the check that the next had begun. */
const inTurn = takeTurns();

type Deed = Pick<Publication, 'action' | 'by'>;

/**
 * Checks a change and commits it, starting again if another commit gets in first. `plan` says what to change in the
 * content as it then is. If that is nothing, so is the result.
 */
export async function commitChange(
  dependencies: Dependencies,
  { file }: Item,
  {
    action,
    by,
    verb = action === 'published' ? 'Publish' : 'Unpublish',
    subject = file,
  }: Deed & { verb?: string; subject?: string },
  plan: (snapshot: Snapshot) => Promise<Change['files'] | undefined>,
): Promise<string | undefined> {
  const { repository, catalogue } = dependencies;
  if (repository.lacks) throw new ApiError('conflict', repository.lacks);
  // A title stays out of the message, where "[skip ci]" would stop the deploy. The history may be public, and so may hold no private address.
  const message = `${verb} ${subject.replace(/[[\]#@]/g, '')}`;
  const author = { name: by.name.replace(/[<>]/g, '').trim() || 'An editor', email: catalogue.site.email };
  return inTurn(async () => {
    for (let tried = 0; tried < TRIES; tried++) {
      const snapshot = await repository.latest();
      const files = await plan(snapshot);
      if (!files) return undefined;
      await requireSound(dependencies, snapshot, file, files);
      const commit = await repository.commit(snapshot, { files, message, author });
      if (commit) return commit;
    }
    throw new ApiError(
      'unavailable',
      'Others are publishing just now. Your draft is safe: please try again.',
    );
  });
}

export function recordCommit(
  dependencies: Dependencies,
  transaction: Transaction,
  made: Deed & Pick<Publication, 'file' | 'title' | 'commit'>,
): void {
  const { file, commit, action, by } = made;
  const reference = publicationOf(dependencies.db, file);
  transaction.set(reference, {
    ...made,
    by: { id: by.id, name: by.name },
    at: dependencies.clock.now(),
    state: 'publishing',
  });
  audit(dependencies, transaction, {
    actor: by.id,
    action: `content.${action}`,
    subject: reference.path,
    details: { file: encodeURI(file).replaceAll('@', '%40'), commit },
  });
  startWatching(dependencies, transaction, { file, commit });
}
