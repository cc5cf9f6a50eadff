import * as z from 'zod';
import { MESSAGE_LIMIT, messagePage, newMessage, seeNotices } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams } from '#platform/store/records.ts';
import { coachMessages, stateOf } from './collections.ts';
import { requireClient } from './require-client.ts';
import { COACH_WROTE, sendMessage } from './send-message.ts';

async function readMessages(
  { db }: Dependencies,
  memberId: string,
  query: z.output<typeof pageQuery>,
  since: Date | null = null,
): Promise<z.input<typeof messagePage>> {
  const messages = coachMessages.in(db, memberId);
  const page = await readPage(since ? messages.where('at', '>=', since) : messages, 'at', query);
  return { ...page, path: messages.path, since: since ?? undefined };
}

async function markSeen({ db }: Dependencies, memberId: string, reader: 'member' | 'coach'): Promise<Done> {
  await stateOf(db, memberId).set({ unread: { [reader]: null } }, { merge: true });
  return {};
}

export const writeToCoach = defineRoute({
  endpoint: 'POST /api/coaching/messages',
  summary: 'Write to the coach. A lapsed member can too',
  access: 'member',
  limit: MESSAGE_LIMIT,
  body: newMessage,
  reply: done,
  async handle(dependencies, { caller, body }) {
    await sendMessage(dependencies, caller, caller.id, body);
    return {};
  },
});

export const memberMessageRoutes = [
  defineRoute({
    endpoint: 'GET /api/coaching/messages',
    summary: 'The member’s messages with their coach, the newest first',
    access: 'member',
    query: pageQuery,
    reply: messagePage,
    handle: (dependencies, { caller, query }) => readMessages(dependencies, caller.id, query),
  }),
  writeToCoach,
  defineRoute({
    endpoint: 'POST /api/coaching/messages/seen',
    summary: 'Say that the member has read their messages',
    access: 'member',
    reply: z.object({ unread: z.int().describe('How many notices in the inbox are still unread.') }),
    async handle(dependencies, { caller }) {
      await markSeen(dependencies, caller.id, 'member');
      return { unread: await seeNotices(dependencies, caller.id, ({ key }) => key === COACH_WROTE) };
    },
  }),
];

export const coachMessageRoutes = [
  defineRoute({
    endpoint: 'GET /api/admin/clients/{id}/messages',
    summary: 'A coach’s messages with a client, the newest first',
    access: 'coach',
    params: idParams,
    query: pageQuery,
    reply: messagePage,
    async handle(dependencies, { caller, params, query }) {
      const { id, coachSince } = await requireClient(dependencies, caller, params.id);
      return readMessages(dependencies, id, query, coachSince);
    },
  }),
  defineRoute({
    endpoint: 'POST /api/admin/clients/{id}/messages',
    summary: 'Write to a client',
    access: 'coach',
    params: idParams,
    body: newMessage,
    reply: done,
    async handle(dependencies, { caller, params, body }) {
      await sendMessage(
        dependencies,
        caller,
        (await requireClient(dependencies, caller, params.id)).id,
        body,
      );
      return {};
    },
  }),
  defineRoute({
    endpoint: 'POST /api/admin/clients/{id}/messages/seen',
    summary: 'Say that the coach has read a client’s messages',
    access: 'coach',
    unaudited: 'It clears only the coach’s own unread mark.',
    params: idParams,
    reply: done,
    handle: async (dependencies, { caller, params }) =>
      markSeen(dependencies, (await requireClient(dependencies, caller, params.id)).id, 'coach'),
  }),
];
