import type { DocumentReference } from 'firebase-admin/firestore';
import * as z from 'zod';
import { MAX_TURNS, turnSchema, type Turn } from '#domain/ai/assistant/conversation.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { answer, type Person } from './answer.ts';

const VISITORS_KEPT_FOR = 30 * DAY;

const conversationSchema = z.object({
  turns: z.array(turnSchema),
  /** The questions being answered now. Whatever deletes a conversation or its sources takes these too. */
  asking: z.array(z.string()).default([]),
  updatedAt: z.date(),
  expireAt: z.date().nullable(),
});

export const memberChats = defineCollection('members/*/assistantChats', conversationSchema);

/** Keyed by a hash of the id that the visitor's browser holds. */
export const visitorChats = defineCollection('visitorAssistantChats', conversationSchema);

export const chatParams = z.object({ id: z.uuid().meta({ description: 'Made up by the browser.' }) });
export const chatView = z.object({ turns: z.array(turnSchema.omit({ kinds: true })) });

type Progress = Pick<z.output<typeof conversationSchema>, 'turns' | 'asking'>;
type Reference = DocumentReference<z.output<typeof conversationSchema>>;

export async function readTurns(reference: Reference): Promise<{ turns: Turn[] }> {
  return { turns: (await reference.get()).data()?.turns ?? [] };
}

/**
 * Answers a question and stores the two together. Sending the same one again adds nothing. A model takes seconds, so
 * the question is noted first, and its answer is kept only if that note and the member are still there.
 */
export async function converse(
  dependencies: Dependencies,
  reference: Reference,
  person: Person,
  { id, text }: { id: string; text: string },
): Promise<{ turns: Turn[] }> {
  const { db, clock } = dependencies;
  const isAnswered = (turns: Turn[]): boolean => turns.some((turn) => turn.id === id);

  function change(edit: (chat: Progress) => Progress): Promise<Progress> {
    return db.runTransaction(async (transaction) => {
      if ('member' in person) await rereadMember(dependencies, transaction, person.member.id);
      const before = (await transaction.get(reference)).data() ?? { turns: [], asking: [] };
      if (isAnswered(before.turns)) return before;
      const changed = edit(before);
      const updatedAt = clock.now();
      const expireAt = 'visitor' in person ? after(updatedAt, VISITORS_KEPT_FOR) : null;
      transaction.set(reference, { ...changed, updatedAt, expireAt });
      return changed;
    });
  }

  const before = await change(({ turns, asking }) => {
    if (turns.length >= MAX_TURNS)
      throw new ApiError(
        'too_large',
        `A conversation can hold ${MAX_TURNS} questions. Please start a new one.`,
      );
    return { turns, asking: [...asking, id].slice(-MAX_TURNS) };
  });
  if (isAnswered(before.turns)) return before;

  const answered = await answer(dependencies, person, text, before.turns);
  return change(({ turns, asking }) => {
    if (!asking.includes(id))
      throw new ApiError(
        'conflict',
        'Something was deleted while I was answering, so I kept nothing. Please ask again.',
      );
    return {
      turns: [...turns, { id, question: text, suggestions: [], ...answered, at: clock.now() }],
      asking: asking.filter((other) => other !== id),
    };
  });
}
