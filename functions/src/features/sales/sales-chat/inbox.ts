import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { conversationSchema } from '#domain/sales/sales-chat/conversation.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams } from '#platform/store/records.ts';
import { leadIdOf } from '../leads/record-activity.ts';
import { conversations } from './conversations.ts';

export function noSuchChat(): ApiError {
  return new ApiError('not_found', 'There is no such chat. Chats are kept for 90 days.');
}

export const listChats = defineRoute({
  endpoint: 'GET /api/admin/chats',
  summary: 'Sales chats, the latest first',
  access: 'admin',
  query: pageQuery.extend({ show: z.enum(['open', 'all']).default('all') }),
  reply: pageOf(
    conversationSchema
      .omit({ messages: true, unanswered: true, expireAt: true })
      .extend({ id: z.string(), lastAsked: z.string(), isUnanswered: z.boolean() }),
  ),
  async handle({ db }, { query }) {
    const all = conversations.in(db);
    const page = await readPage(
      query.show === 'open' ? all.where('status', 'in', ['waiting', 'staff']) : all,
      'updatedAt',
      query,
    );
    const items = page.items.map((chat) => ({
      ...chat,
      isUnanswered: chat.messages.at(-1)?.from === 'visitor',
      lastAsked: chat.messages.findLast(({ from }) => from === 'visitor')?.text.slice(0, 140) ?? '',
    }));
    return { ...page, items };
  },
});

export const readChatAsStaff = defineRoute({
  endpoint: 'GET /api/admin/chats/{id}',
  summary: 'One sales chat',
  access: 'admin',
  params: idParams,
  reply: conversationSchema.extend({ leadId: z.string().nullable() }),
  async handle({ db }, { params }) {
    const chat = (await conversations.in(db).doc(params.id).get()).data();
    if (!chat) throw noSuchChat();
    return { ...chat, leadId: chat.email && leadIdOf(chat.email) };
  },
});
