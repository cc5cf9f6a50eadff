import { MAX_TURNS, turnSchema, type Turn } from '#domain/ai/assistant/conversation.ts';
import { guideUnderWay, rehearsalUnderWay } from '#domain/ai/assistant/under-way.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { answer } from './answer.ts';
import type { Asking } from './asking.ts';
import type { Chat, ChatReference } from './conversations.ts';
import { untilStopped } from './stop.ts';

const VISITORS_KEPT_FOR = 30 * DAY;
/** With one more turn of the greatest size, a conversation is still inside Firestore's 1 MiB. */
const MOST_BYTES = 800_000;

type Progress = Pick<Chat, 'turns' | 'asking' | 'stopping'>;

/** An exercise that has begun may be finished. */
function requireRoom(turns: Turn[]): void {
  const isExercising = guideUnderWay(turns).length + rehearsalUnderWay(turns).length > 0;
  if (turns.length >= MAX_TURNS && !isExercising)
    throw new ApiError(
      'too_large',
      `A conversation can hold ${MAX_TURNS} questions. Please start a new one.`,
    );
  if (Buffer.byteLength(JSON.stringify(turns)) > MOST_BYTES)
    throw new ApiError('too_large', 'This conversation is full. Please start a new one.');
}

/**
 * Answers a question and stores the two together. Sending the same one again adds nothing. A model takes seconds, so
 * the question is noted first, and its answer is kept only if that note and the member are still there.
 */
export async function converse(
  dependencies: Dependencies,
  reference: ChatReference,
  id: string,
  asked: Omit<Asking, 'turns' | 'signal'>,
): Promise<{ turns: Turn[] }> {
  const { db, clock } = dependencies;
  const { person } = asked;
  const isAnswered = (turns: Turn[]): boolean => turns.some((turn) => turn.id === id);

  function change(edit: (chat: Progress) => Partial<Progress>): Promise<Progress> {
    return db.runTransaction(async (transaction) => {
      if ('member' in person) await rereadMember(dependencies, transaction, person.member.id);
      const before = (await transaction.get(reference)).data() ?? { turns: [], asking: [], stopping: [] };
      if (isAnswered(before.turns)) return before;
      const changed = { ...before, ...edit(before) };
      const updatedAt = clock.now();
      const expireAt = 'visitor' in person ? after(updatedAt, VISITORS_KEPT_FOR) : null;
      transaction.set(reference, { ...changed, updatedAt, expireAt });
      return changed;
    });
  }

  const before = await change(({ turns, asking }) => {
    requireRoom(turns);
    return { asking: [...asking, id].slice(-MAX_TURNS) };
  });
  if (isAnswered(before.turns)) return before;

  const answered = await untilStopped(reference, id, (signal) =>
    answer(dependencies, { ...asked, turns: before.turns, signal }),
  );
  return change(({ turns, asking }) => {
    if (!asking.includes(id))
      throw new ApiError(
        'conflict',
        'Something was deleted while I was answering, so I kept nothing. Please ask again.',
      );
    return {
      turns: [...turns, turnSchema.parse({ id, question: asked.question, ...answered, at: clock.now() })],
      asking: asking.filter((other) => other !== id),
    };
  });
}
