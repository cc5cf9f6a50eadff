import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { requirePicture } from '#domain/files/picture.ts';
import { LIMITS } from '#domain/limits.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { requireFound } from '#platform/store/records.ts';

/** A mark of the bytes, and the width, which Outlook must be told. */
const NAME = /^[\da-f]{32}-(\d{1,4})\.(?:jpg|png)$/;
const FOLDER = '/api/email-pictures/';

/** Kept for good, as the emails that show them are. */
export const emailPictures = defineCollection('emailPictures', z.object({ bytes: z.string() }));

export function widthOfPicture(path: string): number {
  const width = path.startsWith(FOLDER) && NAME.exec(path.slice(FOLDER.length))?.[1];
  if (width) return Number(width);
  const message = `The picture ${path} is not kept here. Remove it, and add it again with the Picture button.`;
  throw new ApiError('invalid', message, { message });
}

export const addEmailPicture = defineRoute({
  endpoint: 'POST /api/admin/email-pictures',
  summary: 'Keep a resized picture for an email',
  access: 'admin',
  unaudited: 'Nobody has its address until an email is sent.',
  bodyBytes: 1.5 * LIMITS.pictureBytes,
  body: z.object({ bytes: z.base64(), width: z.int().min(1).max(9999) }),
  reply: z.object({ path: z.string() }),
  async handle({ db }, { body: { bytes, width } }) {
    const name = `${hashId(bytes)}-${width}.${requirePicture(Buffer.from(bytes, 'base64'))}`;
    await emailPictures.in(db).doc(name).set({ bytes });
    return { path: FOLDER + name };
  },
});

/** Its address is the same for every reader, so it cannot tell who opened an email. */
export const readEmailPicture = defineRoute({
  endpoint: 'GET /api/email-pictures/{name}',
  summary: 'A picture in an email',
  access: 'public',
  params: z.object({ name: z.string().regex(NAME, 'This is not the name of a picture') }),
  reply: rawReply('image/*'),
  async handle({ db }, { params: { name } }) {
    const { bytes } = requireFound((await emailPictures.in(db).doc(name).get()).data(), 'picture');
    return new Response(Buffer.from(bytes, 'base64'), {
      headers: {
        'Content-Type': name.endsWith('png') ? 'image/png' : 'image/jpeg',
        'Cache-Control': 'public, max-age=31536000, immutable',
      },
    });
  },
});
