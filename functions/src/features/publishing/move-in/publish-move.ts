import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { MOST_POSTS } from '#domain/publishing/move-in/post.ts';
import { STANDINGS } from '#domain/publishing/move-in/standing.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { contentDrafts } from '../editing/collections.ts';
import { fileQuery, loadRules } from '../editing/items.ts';
import { latestMove, moveSchema } from './collections.ts';
import { publishMoveJob } from './publish-job.ts';

export const readMove = defineRoute({
  endpoint: 'GET /api/admin/move-in',
  summary: 'The drafts that were moved in and are still waiting, and how publishing them last went',
  access: 'admin',
  reply: z.object({
    lacks: z.string().optional(),
    waiting: z.array(z.object({ file: z.string(), title: z.string(), standing: z.enum(STANDINGS) })),
    latest: moveSchema
      .pick({ state: true, ready: true, published: true, scheduled: true, problems: true })
      .extend({ total: z.int() })
      .optional(),
  }),
  async handle({ db, repository }) {
    const move = (await latestMove(db).get()).data();
    const latest = move && { ...move, total: move.files.length };
    // While it runs this is asked again and again, and the list is not shown.
    if (move?.state === 'running') return { waiting: [], latest };
    const [{ titleIn }, { docs }] = await Promise.all([
      loadRules(),
      contentDrafts.in(db).where('movedIn.standing', 'in', STANDINGS).get(),
    ]);
    const waiting = docs
      .map((draft) => draft.data())
      .flatMap(({ file, text, movedIn, basedOn, scheduled }) =>
        movedIn && !basedOn && !scheduled
          ? { file, title: titleIn(file, text), standing: movedIn.standing }
          : [],
      );
    return { lacks: repository.lacks, waiting, latest };
  },
});

export const publishMove = defineRoute({
  endpoint: 'POST /api/admin/move-in/publications',
  summary: 'Publish drafts that were moved in, in one commit. Any that was not public is left out',
  access: 'admin',
  limit: FORM_LIMIT,
  bodyBytes: 1_000_000,
  body: z.object({
    files: z.array(fileQuery.shape.file.max(100)).min(1, 'Choose at least one').max(MOST_POSTS),
  }),
  reply: done,
  async handle(dependencies, { caller, body }) {
    const { db, clock, repository } = dependencies;
    if (repository.lacks) throw new ApiError('conflict', repository.lacks);
    const [reference, id, files] = [latestMove(db), randomUUID(), [...new Set(body.files)]];
    await db.runTransaction(async (transaction) => {
      const before = (await transaction.get(reference)).data();
      if (before?.state === 'running') {
        if (before.files.join() === files.join()) return;
        throw new ApiError('conflict', 'Some are being published already. Wait for that to finish.');
      }
      transaction.set(reference, {
        id,
        files,
        by: { id: caller.id, name: caller.name },
        state: 'running',
        ready: 0,
        readyAt: clock.now(),
        published: 0,
        scheduled: 0,
        problems: [],
      });
      enqueue(dependencies, transaction, publishMoveJob, { id });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'content.move-published',
        subject: reference.path,
        details: { count: files.length },
      });
    });
    return {};
  },
});
