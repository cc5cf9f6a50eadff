import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { readAddresses } from '#domain/sales/sales-chat/addresses.ts';
import {
  conversationSchema,
  isFull,
  messageSchema,
  type Conversation,
  type Message,
} from '#domain/sales/sales-chat/conversation.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { defineCollection } from '#platform/store/collection.ts';

const KEEP_FOR = 90 * DAY;

/** Keyed by a hash of the token that the visitor's browser holds. */
export const conversations = defineCollection(
  'salesChats',
  conversationSchema,
  [
    // Format 1 took any address that was mentioned, and did not know what had been read.
    (stored) => ({
      ...stored,
      seen: (stored.messages as Message[]).length,
      email:
        (stored.messages as Message[])
          .map(({ from, text }) => from === 'visitor' && readAddresses(text).own)
          .findLast(Boolean) || null,
    }),
  ],
  ({ unanswered }) => ({ hasUnanswered: unanswered.length > 0 }),
);

export const newMessage = z.object({
  id: z.uuid().meta({ description: 'Chosen by the sender, so that sending again adds nothing.' }),
  text: paragraphs('A message', LIMITS.chatTurn).min(1, 'Please write a message'),
});

export function newConversation(page: string, now: Date): Conversation {
  return {
    status: 'bot',
    messages: [],
    seen: 0,
    emailed: 0,
    danger: null,
    unanswered: [],
    score: 0,
    intent: 'information',
    role: null,
    email: null,
    page,
    updatedAt: now,
    expireAt: now,
  };
}

export function withMessage(
  conversation: Conversation,
  at: Date,
  message: Omit<z.input<typeof messageSchema>, 'id' | 'at'> & { id?: string },
): Conversation {
  const messages = [...conversation.messages, messageSchema.parse({ id: randomUUID(), ...message, at })];
  return { ...conversation, messages, updatedAt: at, expireAt: after(at, KEEP_FOR) };
}

export function requireRoom(conversation: Conversation): void {
  if (isFull(conversation))
    throw new ApiError('too_large', 'This chat is as long as one can be. Please start a new one.');
}
