import * as z from 'zod';
import { zoneField } from '#functions/features/members/public.ts';
import { newMessage } from '#functions/features/sales/public.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { answerProgress } from './asking.ts';
import { chatParams, chatView, readTurns, visitorChats } from './conversations.ts';
import { converse } from './converse.ts';
import { stopAnswer, stopBody } from './stop.ts';

const limit = { requests: 600, minutes: 10 };

export const readVisitorChat = defineRoute({
  endpoint: 'GET /api/visitor-assistant/{id}',
  summary: 'The assistant’s greeting, and a visitor’s own conversation with it',
  access: 'public',
  limit,
  params: chatParams,
  reply: chatView.extend({ greeting: z.string(), starters: z.array(z.string()) }),
  handle: async ({ db, catalogue }, { params }) => ({
    ...catalogue.aiCoach.visitors,
    ...(await readTurns(visitorChats.in(db).doc(hashId(params.id)))),
  }),
});

export const askAsVisitor = defineRoute({
  endpoint: 'POST /api/visitor-assistant/{id}/messages',
  summary: 'Ask the assistant, which answers from the public articles',
  access: 'public',
  limit,
  params: chatParams,
  body: newMessage.extend(zoneField),
  progress: answerProgress,
  reply: chatView,
  handle(dependencies, { params, body: { id, text, timeZone }, tell }) {
    const reference = visitorChats.in(dependencies.db).doc(hashId(params.id));
    const person = { visitor: reference.id, timeZone };
    return converse(dependencies, reference, id, { person, question: text, tell });
  },
});

export const stopAsVisitor = defineRoute({
  endpoint: 'POST /api/visitor-assistant/{id}/stop',
  summary: 'Cut short the answer that is being written',
  access: 'public',
  limit,
  params: chatParams,
  body: stopBody,
  reply: done,
  handle: ({ db }, { params, body }) => stopAnswer(visitorChats.in(db).doc(hashId(params.id)), body.turnId),
});

export const clearVisitorChat = defineRoute({
  endpoint: 'DELETE /api/visitor-assistant/{id}',
  summary: 'Delete a visitor’s own conversation',
  access: 'public',
  limit,
  params: chatParams,
  reply: done,
  async handle({ db }, { params }) {
    await visitorChats.in(db).doc(hashId(params.id)).delete();
    return {};
  },
});
