import * as z from 'zod';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { letterSchema } from '#platform/mail/letter.ts';
import { queueLetter, requireEmailOn } from '#platform/mail/send-letter.ts';
import { staff } from '#platform/people.ts';
import { countAudience } from './audience.ts';
import { draftSchema } from './collections.ts';
import { broadcastLetter } from './letter.ts';

export const previewBroadcast = defineRoute({
  endpoint: 'POST /api/admin/broadcast-previews',
  summary: 'A broadcast as it would read, and how many would get it',
  access: 'admin',
  unaudited: 'It changes nothing.',
  body: draftSchema,
  reply: letterSchema
    .pick({ heading: true, paragraphs: true, action: true, reason: true })
    .extend({ audience: z.int() }),
  handle: async (dependencies, { body }) => ({
    ...broadcastLetter(dependencies, body),
    audience: await countAudience(dependencies, body.segment),
  }),
});

export const testBroadcast = defineRoute({
  endpoint: 'POST /api/admin/broadcast-tests',
  summary: 'Send a broadcast to yourself alone',
  access: 'admin',
  body: draftSchema,
  reply: z.object({ to: z.string() }),
  async handle(dependencies, { caller, body }) {
    const { db } = dependencies;
    requireEmailOn(dependencies);
    const letter = broadcastLetter(dependencies, body);
    await db.runTransaction(async (transaction) => {
      queueLetter(dependencies, transaction, {
        ...letter,
        kind: 'broadcast-test',
        to: caller.email,
        about: null,
        subject: `[Test] ${letter.subject}`,
      });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'broadcast.tested',
        subject: staff.in(db).doc(caller.id).path,
      });
    });
    return { to: caller.email };
  },
});
