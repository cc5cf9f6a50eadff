import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { readResults, resultsSchema } from '../results/read-results.ts';
import { broadcastRecords, broadcastSchema } from './collections.ts';

const broadcastView = broadcastSchema
  .omit({ cursor: true, run: true, stalledSince: true })
  .extend({ id: z.string(), waiting: z.int() });

export const listBroadcasts = defineRoute({
  endpoint: 'GET /api/admin/broadcasts',
  summary: 'Broadcasts and their progress, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(broadcastView),
  async handle({ db }, { query }) {
    const page = await readPage(broadcastRecords.in(db), 'createdAt', query);
    return { ...page, items: page.items.map((one) => ({ ...one, waiting: one.waiting.length })) };
  },
});

export const readBroadcast = defineRoute({
  endpoint: 'GET /api/admin/broadcasts/{id}',
  summary: 'One broadcast, with its results',
  access: 'admin',
  params: idParams,
  reply: broadcastView.extend({ results: resultsSchema }),
  async handle(dependencies, { params: { id } }) {
    const broadcast = requireFound(
      (await broadcastRecords.in(dependencies.db).doc(id).get()).data(),
      'broadcast',
    );
    const { sent, refused, waiting } = broadcast;
    return {
      ...broadcast,
      id,
      waiting: waiting.length,
      results: await readResults(dependencies, id, { sent, refused }),
    };
  },
});
