import * as z from 'zod';
import type { Item } from '#domain/catalogue/items.ts';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { blobId } from '#providers/repository/blobs.ts';
import type { Change, Snapshot } from '#providers/repository/repository.ts';
import { categoriesFor } from './categories-brought.ts';
import { draftOf, publicationOf, type Draft } from './collections.ts';
import { commitChange, recordCommit } from './commit.ts';
import { fileQuery, loadRules, requireItem, textIn, textOf, titleOf, todayAt } from './items.ts';
import { dropPictures, picturesFor } from './pictures.ts';
import { CHANGED_BY_ANOTHER } from './save-draft.ts';
import { outcomesOf } from './watch-deploy.ts';
import { withoutWithdrawn } from './without-withdrawn.ts';

export const revisionBody = fileQuery.extend({
  revision: z.int().describe('Of the draft as last seen, or 0 for none'),
});

const OVERTAKEN = 'The published version has changed since this draft was begun. Combine the two first.';

export async function requireSeenDraft(
  { db }: Dependencies,
  { file, revision }: z.output<typeof revisionBody>,
): Promise<Draft | undefined> {
  const draft = (await draftOf(db, file).get()).data();
  if (draft && draft.revision !== revision) throw new ApiError('conflict', CHANGED_BY_ANOTHER);
  return draft;
}

/** What to commit for a draft. With `mayMerge`, for when nobody is there to look, other people's changes to other lines are kept. */
export async function planPublishing(
  dependencies: Dependencies,
  snapshot: Snapshot,
  file: string,
  draft: Draft | undefined,
  mayMerge = false,
): Promise<{ text: string; isNew: boolean; wasCommitted: boolean; files: Change['files'] }> {
  const { asPublished, isClash, merge } = await loadRules();
  const committed = await textIn(dependencies, snapshot, file);
  if (!draft && committed === undefined) throw new ApiError('not_found', 'This is no longer here.');
  const isOvertaken = draft && draft.basedOn !== (snapshot.files.get(file) ?? null);
  const base = isOvertaken
    ? draft.basedOn
      ? await textOf(dependencies, file, draft.basedOn)
      : undefined
    : committed;

  let text = asPublished(file, draft?.text ?? committed ?? '', base, todayAt(dependencies));
  // If they are the same, it was committed by a try whose answer was lost.
  if (isOvertaken && text !== committed) {
    const parts =
      mayMerge && base !== undefined && committed !== undefined ? merge(text, base, committed) : undefined;
    if (!parts || parts.some(isClash)) throw new ApiError('conflict', OVERTAKEN);
    text = (parts as string[]).join('');
  }
  text = await withoutWithdrawn(dependencies, file, text);
  return {
    text,
    isNew: text !== committed,
    wasCommitted: Boolean(isOvertaken) && text === committed,
    files: new Map([
      ...(await picturesFor(dependencies, file, text)),
      ...(await categoriesFor(dependencies, snapshot, draft ? [draft] : [])),
      [file, Buffer.from(text)],
    ]),
  };
}

/** Says whether there was anything to publish. It is safe to repeat. */
export async function publish(
  dependencies: Dependencies,
  by: Draft['savedBy'],
  item: Item,
  draft: Draft | undefined,
  mayMerge = false,
): Promise<boolean> {
  const { db } = dependencies;
  const { file } = item;
  const last = (await publicationOf(db, file).get()).data();
  const [outcome] = await outcomesOf(dependencies, last ? [last] : []);
  let [text, wasCommitted] = ['', false];
  const made = await commitChange(dependencies, item, { action: 'published', by }, async (snapshot) => {
    const plan = await planPublishing(dependencies, snapshot, file, draft, mayMerge);
    ({ text, wasCommitted } = plan);
    // After a failure, a commit that changes nothing is how the deploy is tried again.
    return plan.isNew || outcome?.state === 'failed' ? plan.files : undefined;
  });

  const commit =
    made ?? (wasCommitted ? (await dependencies.repository.history(file))[0]?.commit : undefined);

  const [reference, title] = [draftOf(db, file), titleOf(await loadRules(), item, text)];
  await db.runTransaction(async (transaction) => {
    const now = (await transaction.get(reference)).data();
    const isRecorded = (await transaction.get(publicationOf(db, file))).data()?.commit === commit;
    if (commit && !isRecorded)
      recordCommit(dependencies, transaction, { action: 'published', by, file, title, commit });
    if (!now || !draft) return;
    // What has been typed meanwhile stays a draft.
    if (now.revision === draft.revision) transaction.delete(reference);
    else
      transaction.update(reference, {
        scheduled: null,
        ...(text === draft.text && { basedOn: blobId(Buffer.from(text)) }),
      });
    if (!commit || isRecorded)
      audit(dependencies, transaction, {
        actor: by.id,
        action: 'content.draft-discarded',
        subject: reference.path,
      });
  });
  if (draft) await dropPictures(dependencies, file);
  return commit !== undefined;
}

export const publishNow = defineRoute({
  endpoint: 'POST /api/admin/content/publications',
  summary: 'Check a draft as the build would, and commit it with its pictures',
  access: 'editor',
  limit: FORM_LIMIT,
  body: revisionBody,
  reply: z.object({ isCommitted: z.boolean() }),
  async handle(dependencies, { caller, body }) {
    const item = await requireItem(caller, body.file);
    return {
      isCommitted: await publish(dependencies, caller, item, await requireSeenDraft(dependencies, body)),
    };
  },
});
