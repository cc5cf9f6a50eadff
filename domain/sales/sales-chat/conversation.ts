import * as z from 'zod';
import { CONCERNS } from '#domain/care/kinds.ts';
import { FALLBACKS } from '#domain/model/engine.ts';

const linkSchema = z.object({ label: z.string(), href: z.string() });

export const messageSchema = z.object({
  id: z.string(),
  /** A notice tells of a hand-over. */
  from: z.enum(['visitor', 'bot', 'staff', 'notice']),
  text: z.string(),
  /** The first name of the member of staff. */
  name: z.string().default(''),
  links: z.array(linkSchema).default([]),
  /** Things that the visitor might say next, each a button. */
  suggestions: z.array(z.string()).default([]),
  /** On a message that called for real help, and on the reply that pointed to it. */
  concern: z.enum(CONCERNS).nullable().default(null),
  /** Why a model that was asked did not word this reply. */
  fallback: z.enum(FALLBACKS).nullable().default(null),
  at: z.date(),
});

export type Message = z.output<typeof messageSchema>;

export const conversationSchema = z.object({
  /** Who is answering. While a visitor waits for a person, the bot carries on. */
  status: z.enum(['bot', 'waiting', 'staff']),
  messages: z.array(messageSchema),
  /** How many of the messages the visitor has had on screen, and up to where replies have been emailed. */
  seen: z.int().default(0),
  emailed: z.int().default(0),
  /** The visitor may be in danger. It stays until staff close the chat. */
  danger: z.enum(['crisis', 'unsure']).nullable().default(null),
  /** The ids of the visitor's messages that had no sure answer, until staff deal with them. */
  unanswered: z.array(z.string()).default([]),
  score: z.int(),
  intent: z.enum(['information', 'pricing', 'booking']),
  role: z.string().nullable(),
  /** The latest address that they gave as their own. Nobody has checked it. */
  email: z.string().nullable(),
  page: z.string(),
  updatedAt: z.date(),
  expireAt: z.date(),
});

export type Conversation = z.output<typeof conversationSchema>;

const MAX_MESSAGES = 300;
const MAX_CHARACTERS = 150_000;

/** A conversation is one document, so that a poll is one read. This keeps it well inside Firestore's 1 MiB. */
export function isFull({ messages }: Conversation): boolean {
  return (
    messages.length >= MAX_MESSAGES ||
    messages.reduce((sum, { text }) => sum + text.length, 0) >= MAX_CHARACTERS
  );
}

export function wasAskedIfSafe({ messages }: Conversation): boolean {
  return messages.at(-1)?.concern === 'unsure';
}
