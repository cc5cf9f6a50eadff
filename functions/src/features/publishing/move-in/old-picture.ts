import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { fileReply } from '#platform/http/file-reply.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';

export const fetchOldPicture = defineRoute({
  endpoint: 'GET /api/admin/move-in/picture',
  summary: 'A picture from a public address, which a browser may not read for itself',
  access: 'admin',
  limit: { requests: 1200, minutes: 1 },
  query: z.object({ address: z.string().max(2000) }),
  reply: rawReply('application/octet-stream'),
  async handle({ fetchPublic }, { query: { address } }) {
    const { type, bytes } = await fetchPublic(address, LIMITS.chosenPictureBytes);
    if (!/^image\/|octet-stream/i.test(type)) throw new ApiError('invalid', 'It is not a picture.');
    // As a download of no type, even an SVG cannot run.
    return fileReply(new Uint8Array(bytes), {
      name: 'picture',
      extension: 'bin',
      type: 'application/octet-stream',
    });
  },
});
