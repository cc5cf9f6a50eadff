import type { DocumentReference } from 'firebase-admin/firestore';
import * as z from 'zod';
import { MAX_TURNS, turnSchema, type Turn } from '#domain/assistant/conversation.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { answer, type Person } from './answer.ts';

const VISITORS_KEPT_FOR = 30 * DAY;

const conversationSchema = z.object({
  turns: z.array(turnSchema),
  updatedAt: z.date(),
  expireAt: z.date().nullable(),
});

export const memberChats = defineCollection('members/*/assistantChats', conversationSchema);

/** Keyed by a hash of the id that the visitor's browser holds. */
export const visitorChats = defineCollection('visitorAssistantChats', conversationSchema);

export const chatParams = z.object({ id: z.uuid().meta({ description: 'Made up by the browser.' }) });
export const chatView = z.object({ turns: z.array(turnSchema.omit({ kinds: true })) });

type Reference = DocumentReference<z.output<typeof conversationSchema>>;

export async function readTurns(reference: Reference): Promise<{ turns: Turn[] }> {
  return { turns: (await reference.get()).data()?.turns ?? [] };
}

/** Answers a question and stores the two together. Sending the same one again adds nothing. */
export async function converse(
  dependencies: Dependencies,
  reference: Reference,
  person: Person,
  { id, text }: { id: string; text: string },
): Promise<{ turns: Turn[] }> {
  const { db, clock } = dependencies;
  const { turns: before } = await readTurns(reference);
  if (before.some((turn) => turn.id === id)) return { turns: before };
  if (before.length >= MAX_TURNS)
    throw new ApiError(
      'too_large',
      `A conversation can hold ${MAX_TURNS} questions. Please start a new one.`,
    );

  const answered = await answer(dependencies, person, text, before);
  return db.runTransaction(async (transaction) => {
    const turns = (await transaction.get(reference)).data()?.turns ?? [];
    const at = clock.now();
    if (!turns.some((turn) => turn.id === id)) turns.push({ id, question: text, ...answered, at });
    transaction.set(reference, {
      turns,
      updatedAt: at,
      expireAt: 'visitor' in person ? after(at, VISITORS_KEPT_FOR) : null,
    });
    return { turns };
  });
}
