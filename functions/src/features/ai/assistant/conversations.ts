import type { DocumentReference } from 'firebase-admin/firestore';
import * as z from 'zod';
import { turnSchema, type Turn } from '#domain/ai/assistant/conversation.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { requireFound } from '#platform/store/records.ts';

const conversationSchema = z.object({
  turns: z.array(turnSchema),
  /** The questions being answered now. Whatever deletes a conversation or its sources takes these too. */
  asking: z.array(z.string()).default([]),
  /** Those of them whose answer is to be cut short. */
  stopping: z.array(z.string()).default([]),
  updatedAt: z.date(),
  expireAt: z.date().nullable(),
});

export const memberChats = defineCollection('members/*/assistantChats', conversationSchema);

/** Keyed by a hash of the id that the visitor's browser holds. */
export const visitorChats = defineCollection('visitorAssistantChats', conversationSchema);

export const chatParams = z.object({ id: z.uuid().meta({ description: 'Made up by the browser.' }) });
export const chatView = z.object({ turns: z.array(turnSchema.omit({ kinds: true })) });

export type Chat = z.output<typeof conversationSchema>;
export type ChatReference = DocumentReference<Chat>;

export async function readTurns(reference: ChatReference): Promise<{ turns: Turn[] }> {
  return { turns: (await reference.get()).data()?.turns ?? [] };
}

export function changeTurns(
  reference: ChatReference,
  change: (turns: Turn[]) => Turn[],
): Promise<{ turns: Turn[] }> {
  return reference.firestore.runTransaction(async (transaction) => {
    const chat = requireFound((await transaction.get(reference)).data(), 'conversation');
    const turns = change(chat.turns);
    transaction.set(reference, { ...chat, turns });
    return { turns };
  });
}
