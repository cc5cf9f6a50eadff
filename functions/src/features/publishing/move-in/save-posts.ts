import * as z from 'zod';
import { LIMITS } from '#domain/limits.ts';
import { movedPostSchema, type MovedPost } from '#domain/publishing/move-in/post.ts';
import { isNewlyHeld } from '#domain/publishing/move-in/standing.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { draftOf, newDraft, type Draft } from '../editing/collections.ts';
import { checkFields, loadRules } from '../editing/items.ts';
import { movedPost, movedPosts } from './collections.ts';

const resultSchema = z.object({
  outcome: z.enum(['added', 'updated', 'here', 'refused']),
  why: z.string().optional(),
});

type Result = z.output<typeof resultSchema>;
type Written = Pick<Draft, 'file' | 'text'> & {
  key: string;
  movedIn: NonNullable<Draft['movedIn']>;
  mistake?: string;
};

/** Each save from the editor counts its writer up from one. */
export function isUntouched({ writer, scheduled }: Draft): boolean {
  return writer.sequence === 0 && !scheduled;
}

/** What stops a draft from being published. An empty text does not, since the old site showed it so. */
export async function mistakeIn(
  dependencies: Dependencies,
  { file, text, movedIn }: Pick<Draft, 'file' | 'text' | 'movedIn'>,
): Promise<string | undefined> {
  const { itemAt, partsOf } = await loadRules();
  const item = itemAt(file);
  if (!item) return 'It cannot have that name.';
  if (Buffer.byteLength(text) > LIMITS.contentBytes) return 'It is over 1 MB, which is about 150,000 words.';
  const [mistake] = Object.entries(await checkFields(dependencies, item, text, movedIn)).filter(
    ([field]) => field !== 'body' || partsOf(file, text)?.body.trim(),
  );
  return mistake && `${mistake[0] || 'Its fields'}: ${mistake[1]}`;
}

async function write(dependencies: Dependencies, post: MovedPost): Promise<Written> {
  const { asField, postText } = await loadRules();
  const { key, file, standing, category, dueAt, lacking } = post;
  const { facts, site } = dependencies.catalogue;
  const written = {
    file,
    text: postText(post, { facts, timeZone: site.timeZone }),
    movedIn: { standing, category: asField(category), dueAt: dueAt ? new Date(dueAt) : null, lacking },
  };
  return { ...written, key, mistake: await mistakeIn(dependencies, written) };
}

/** A second import rewrites a draft only if nobody has edited it. One that is no longer public is held back even so. */
function renewed(stored: Draft, { text, movedIn }: Written): Pick<Draft, 'text' | 'movedIn'> | undefined {
  const [was, { standing, lacking }] = [stored.movedIn, movedIn];
  if (!was) return undefined;
  if (isUntouched(stored))
    return lacking < was.lacking || standing !== was.standing ? { text, movedIn } : undefined;
  return isNewlyHeld(was.standing, standing)
    ? { text: stored.text, movedIn: { ...was, standing } }
    : undefined;
}

export const savePosts = defineRoute({
  endpoint: 'POST /api/admin/move-in/posts',
  summary: 'Keep some posts of an old blog as drafts, in the files that the plan gave them',
  access: 'admin',
  bodyBytes: 4 * LIMITS.contentBytes,
  body: z.object({ posts: z.array(movedPostSchema).min(1).max(50) }),
  reply: z.object({ results: z.array(resultSchema) }),
  async handle(dependencies, { caller, body }) {
    const { db, repository } = dependencies;
    const [snapshot, posts] = await Promise.all([
      repository.latest(),
      Promise.all(body.posts.map((post) => write(dependencies, post))),
    ]);
    return db.runTransaction(async (transaction) => {
      const records = await transaction.getAll(...posts.map(({ key }) => movedPost(db, key)));
      const files = posts.flatMap(({ file }, index) => [file, records[index]?.data()?.file ?? file]);
      const found = await transaction.getAll(...[...new Set(files)].map((file) => draftOf(db, file)));
      const drafts = new Map(found.flatMap((one) => one.data() ?? []).map((draft) => [draft.file, draft]));

      const results = posts.map((post, index): Result => {
        const { key, file, text, movedIn, mistake } = post;
        const before = records[index]?.data()?.file ?? '';
        const stored = drafts.get(before);
        if (snapshot.files.has(before)) return { outcome: 'here' };
        if (mistake) return { outcome: 'refused', why: mistake };
        if (stored) {
          const change = before === file && renewed(stored, post);
          if (!change) return { outcome: 'here' };
          const revision = stored.revision + Number(change.text !== stored.text);
          transaction.set(draftOf(db, file), { ...stored, ...change, revision });
          return { outcome: 'updated' };
        }
        if (drafts.has(file) || snapshot.files.has(file))
          return {
            outcome: 'refused',
            why: 'Something else has taken its address since the preview. Import the file again.',
          };
        const draft = { ...newDraft(dependencies, caller, { file, text, basedOn: null }), movedIn };
        drafts.set(file, draft);
        transaction.set(draftOf(db, file), draft);
        transaction.set(movedPost(db, key), { file });
        return { outcome: 'added' };
      });
      const count = results.filter(({ outcome }) => outcome === 'added' || outcome === 'updated').length;
      if (count > 0)
        audit(dependencies, transaction, {
          actor: caller.id,
          action: 'content.moved-in',
          subject: movedPosts.path,
          details: { count },
        });
      return { results };
    });
  },
});
