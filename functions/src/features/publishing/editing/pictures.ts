import { posix } from 'node:path';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { requirePicture } from '#domain/files/picture.ts';
import { LIMITS } from '#domain/limits.ts';
import { slugify } from '#domain/text/words.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { fileReply } from '#platform/http/file-reply.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { blobId } from '#providers/repository/blobs.ts';
import { contentDrafts, draftPictures } from './collections.ts';
import { fileQuery, requireItem } from './items.ts';

/** The name that one is given, which ends in a mark of its bytes. */
const ADDED = /[a-z\d-]+-[\da-f]{10}\.(?:jpg|png)/g;
export const PICTURE = /\.(jpe?g|png|gif|webp|avif|svg|tiff?)$/i;

export const addPicture = defineRoute({
  endpoint: 'POST /api/admin/content/pictures',
  summary: 'Keep a resized picture for a draft. It is committed with the first text that shows it',
  access: 'editor',
  unaudited: 'It changes nothing on the site until it is published.',
  bodyBytes: 1.5 * LIMITS.pictureBytes,
  body: fileQuery.extend({ name: z.string().max(400), bytes: z.base64() }),
  reply: z.object({ name: z.string().describe('As the draft should write it') }),
  async handle({ db }, { caller, body }) {
    await requireItem(caller, body.file);
    const bytes = Buffer.from(body.bytes, 'base64');
    const extension = requirePicture(bytes);
    const stem =
      slugify(body.name.replace(/\.\w+$/, ''))
        .replace(/[^a-z\d]+/g, '-')
        .slice(0, 40)
        .replace(/^-|-$/g, '') || 'picture';
    const name = `images/${stem}-${blobId(bytes).slice(0, 10)}.${extension}`;
    const file = posix.join(posix.dirname(body.file), name);
    await draftPictures.in(db).doc(hashId(file)).set({ file, draftFile: body.file, bytes: body.bytes });
    return { name };
  },
});

export const readPicture = defineRoute({
  endpoint: 'GET /api/admin/content/picture',
  summary: 'A picture in the content, or one that a draft has added',
  access: 'editor',
  query: fileQuery,
  reply: rawReply('application/octet-stream'),
  async handle({ db, repository }, { query: { file } }) {
    const added = (await draftPictures.in(db).doc(hashId(file)).get()).data();
    const files = added || !PICTURE.test(file) ? [] : [...(await repository.latest()).files];
    const [, blob] =
      files.find(([name]) => name.normalize().toLowerCase() === file.normalize().toLowerCase()) ?? [];
    const bytes = added ? Buffer.from(added.bytes, 'base64') : blob && (await repository.read(blob));
    if (!bytes) throw new ApiError('not_found', 'There is no such picture.');
    // As a download of no type, even an SVG cannot run.
    return fileReply(new Uint8Array(bytes), {
      name: 'picture',
      extension: 'bin',
      type: 'application/octet-stream',
    });
  },
});

/** The path that each picture will have, of those that were added to a text in the console. */
export function picturesAddedTo(file: string, text: string): string[] {
  return [...new Set(text.match(ADDED))].map((name) => posix.join(posix.dirname(file), 'images', name));
}

/** Those that a text shows and that are still waiting, by the path that each will have. */
export async function picturesFor(
  { db }: Dependencies,
  file: string,
  text: string,
): Promise<Map<string, Uint8Array>> {
  const named = picturesAddedTo(file, text).map((path) => draftPictures.in(db).doc(hashId(path)));
  const found = await Promise.all(named.map(async (reference) => (await reference.get()).data() ?? []));
  return new Map(found.flat().map((picture) => [picture.file, Buffer.from(picture.bytes, 'base64')]));
}

/** Forgets what was added to a draft that has gone, unless it has been copied into another. */
export async function dropPictures({ db }: Dependencies, draftFile: string): Promise<void> {
  const { docs } = await draftPictures.in(db).where('draftFile', '==', draftFile).get();
  if (docs.length === 0) return;
  const drafts = (await contentDrafts.in(db).get()).docs.map((draft) => draft.data());
  for (const picture of docs) {
    const user = drafts.find(({ text }) => text.includes(posix.basename(picture.data().file)));
    await (user ? picture.ref.update({ draftFile: user.file }) : picture.ref.delete());
  }
}
