import * as z from 'zod';
import { clip } from '#domain/ai/ai-coach/phrases.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import { newMessage } from '#functions/features/sales/public.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { engineView, readEngine } from '../ai-coach/knowledge.ts';
import { answerProgress } from './asking.ts';
import { chatParams, chatView, memberChats } from './conversations.ts';
import { converse } from './converse.ts';
import { stopAnswer, stopBody } from './stop.ts';

const CHATS_LISTED = 10;
/** No answer takes longer, so a question that has waited this long was lost. */
const LONGEST_WAIT = MINUTE;

export const openAssistant = defineRoute({
  endpoint: 'GET /api/assistant',
  summary: 'The assistant’s greeting and engine, and the member’s latest conversations',
  access: 'member',
  reply: engineView.extend({
    locked: z.boolean(),
    timeZone: z.string(),
    greeting: z.string(),
    starters: z.array(z.string()),
    guides: z.array(z.string()).describe('The words that start each guided conversation.'),
    chats: z.array(chatView.extend({ id: z.string(), title: z.string(), isAnswering: z.boolean() })),
  }),
  async handle(dependencies, { caller }) {
    const { db, catalogue, clock } = dependencies;
    const { docs } = await memberChats
      .in(db, caller.id)
      .orderBy('updatedAt', 'desc')
      .limit(CHATS_LISTED)
      .get();
    const chats = docs.flatMap((chat) => {
      const { turns, asking, updatedAt } = chat.data();
      const isAnswering = asking.length > 0 && after(updatedAt, LONGEST_WAIT) > clock.now();
      const title = clip(turns[0]?.question ?? 'New conversation', 50);
      return turns.length > 0 || isAnswering ? { id: chat.id, title, turns, isAnswering } : [];
    });
    const locked = isLocked(dependencies, caller, 'practice');
    return {
      ...(await readEngine(dependencies, caller)),
      ...catalogue.aiCoach.members,
      guides: catalogue.guided.map(({ question }) => question),
      locked,
      chats,
      timeZone: caller.timeZone,
    };
  },
});

export const askAsMember = defineRoute({
  endpoint: 'POST /api/assistant/chats/{id}/messages',
  summary: 'Ask the assistant. The first question starts the conversation.',
  access: 'member',
  needs: 'practice',
  limit: { requests: 600, minutes: 10 },
  params: chatParams,
  body: newMessage.extend({
    rehearsal: z
      .enum(['scene', 'debrief'])
      .optional()
      .describe('The text sets the scene of one, or ends it.'),
  }),
  progress: answerProgress,
  reply: chatView,
  handle(dependencies, { caller, params, body: { id, text, rehearsal }, tell }) {
    const reference = memberChats.in(dependencies.db, caller.id).doc(params.id);
    return converse(dependencies, reference, id, {
      person: { member: caller },
      question: text,
      rehearsal,
      tell,
    });
  },
});

export const stopAsMember = defineRoute({
  endpoint: 'POST /api/assistant/chats/{id}/stop',
  summary: 'Cut short the answer that is being written. What there is of it is kept.',
  access: 'member',
  params: chatParams,
  body: stopBody,
  reply: done,
  handle: ({ db }, { caller, params, body }) =>
    stopAnswer(memberChats.in(db, caller.id).doc(params.id), body.turnId),
});

export const clearChats = defineRoute({
  endpoint: 'DELETE /api/assistant/chats',
  summary: 'Delete all of the member’s conversations with the assistant',
  access: 'member',
  reply: done,
  async handle({ db }, { caller }) {
    await db.recursiveDelete(memberChats.in(db, caller.id));
    return {};
  },
});
