import * as z from 'zod';
import { judgeSave, writerSchema } from '#domain/changes/judge-save.ts';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { NEW_KINDS, type NewKind } from '#domain/publishing/shelves.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { blobId } from '#providers/repository/blobs.ts';
import { contentDrafts, draftOf, newDraft, type Draft } from './collections.ts';
import { checkFields, fileQuery, loadRules, requireItem, textIn } from './items.ts';
import { dropPictures } from './pictures.ts';

const UNAUDITED = 'A draft changes nothing on the site, and names whoever last saved it.';

export const CHANGED_BY_ANOTHER = 'Somebody has changed this draft since you opened it.';

export const startItem = defineRoute({
  endpoint: 'POST /api/admin/content/drafts',
  summary: 'Start a new article, page, course, lesson, guide or download',
  access: 'editor',
  unaudited: UNAUDITED,
  body: z.object({
    kind: z.enum(Object.keys(NEW_KINDS) as [NewKind]),
    title: requiredLine('The title'),
    /** For a lesson, its course's file. */
    course: fileQuery.shape.file.optional(),
  }),
  reply: fileQuery,
  async handle(dependencies, { caller, body: { kind, title, course: courseFile = '' } }) {
    const { db, repository } = dependencies;
    const [{ newItem, fieldsIn, itemAt }, snapshot] = await Promise.all([loadRules(), repository.latest()]);
    const courseText =
      itemAt(courseFile)?.kind === 'course' ? await textIn(dependencies, snapshot, courseFile) : undefined;
    if (kind === 'lesson' && courseText === undefined)
      throw new ApiError('conflict', 'Publish the course first. Members see it once it has a lesson.');
    const course =
      kind === 'lesson'
        ? { file: courseFile, id: fieldsIn(courseFile, courseText ?? '').text('id') }
        : undefined;

    return db.runTransaction(async (transaction) => {
      const drafts = (await transaction.get(contentDrafts.in(db))).docs.map((draft) => draft.data());
      // A second tap finds the first one's draft, still as it began.
      const isTwin = ({ text, writer, savedBy }: (typeof drafts)[number]): boolean =>
        writer.sequence === 0 &&
        savedBy.id === caller.id &&
        text === newItem({ kind, title, course }, []).text;
      const twin = drafts.find(isTwin);
      if (twin) return twin;
      const { file, text } = newItem({ kind, title, course }, [
        ...snapshot.files.keys(),
        ...drafts.map((draft) => draft.file),
      ]);
      transaction.set(draftOf(db, file), newDraft(dependencies, caller, { file, text, basedOn: null }));
      return { file };
    });
  },
});

export const saveDraft = defineRoute({
  endpoint: 'PUT /api/admin/content/draft',
  summary: 'Save the draft of a file, and learn what is wrong with its fields',
  access: 'editor',
  unaudited: UNAUDITED,
  // Quotes and line breaks take two bytes each in JSON.
  bodyBytes: 2 * LIMITS.contentBytes,
  body: fileQuery.extend({
    text: z.string(),
    basedOn: z
      .string()
      .regex(/^[\da-f]{40}$/)
      .nullable(),
    baseRevision: z.int(),
    writer: writerSchema,
    continues: z.string().optional(),
  }),
  reply: z.object({ revision: z.int(), mistakes: z.record(z.string(), z.string()) }),
  async handle(dependencies, { caller, body }) {
    const { db } = dependencies;
    const { file, text, basedOn, writer } = body;
    const item = await requireItem(caller, file);
    if (Buffer.byteLength(text) > LIMITS.contentBytes)
      throw new ApiError('too_large', 'This can be at most 1 MB, which is about 150,000 words.');
    const reference = draftOf(db, file);
    const { revision, movedIn } = await db.runTransaction(
      async (transaction): Promise<Pick<Draft, 'revision' | 'movedIn'>> => {
        const stored = (await transaction.get(reference)).data();
        const verdict = judgeSave(stored, body);
        if (verdict === 'conflict') throw new ApiError('conflict', CHANGED_BY_ANOTHER);
        if (verdict === 'superseded') return stored ?? { revision: 0 };
        // An edit that has been undone leaves no draft.
        if (blobId(Buffer.from(text)) === basedOn && !stored?.scheduled) {
          transaction.delete(reference);
          return { revision: 0 };
        }
        const draft = {
          ...newDraft(dependencies, caller, { file, text, basedOn }, stored),
          writer,
          scheduled: stored?.scheduled ?? null,
        };
        transaction.set(reference, draft);
        return draft;
      },
    );
    return { revision, mistakes: await checkFields(dependencies, item, text, movedIn) };
  },
});

export const discardDraft = defineRoute({
  endpoint: 'DELETE /api/admin/content/draft',
  summary: 'Throw a draft away, unless it has changed since it was seen',
  access: 'editor',
  query: fileQuery.extend({ revision: z.coerce.number() }),
  reply: done,
  async handle(dependencies, { caller, query: { file, revision } }) {
    await requireItem(caller, file);
    const reference = draftOf(dependencies.db, file);
    await dependencies.db.runTransaction(async (transaction) => {
      const stored = (await transaction.get(reference)).data();
      if (!stored) return;
      if (stored.revision !== revision)
        throw new ApiError('conflict', `${CHANGED_BY_ANOTHER} Look at it first.`);
      transaction.delete(reference);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'content.draft-discarded',
        subject: reference.path,
      });
    });
    await dropPictures(dependencies, file);
    return {};
  },
});
