import { quotesHealth } from '#domain/ai/ai-coach/forget-health.ts';
import type { Turn } from '#domain/ai/assistant/conversation.ts';
import type { Member } from '#domain/members/account/member.ts';
import { dropOwnActions } from '#functions/features/coaching/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { memberChats } from './conversations.ts';
import { forgetHealthMemories } from './memories.ts';

const FORGOTTEN: Partial<Turn> = {
  text: 'This answer was removed when you deleted health records that it could draw on.',
  links: [],
  suggestions: [],
  proposals: [],
  kinds: ['assistantChats'],
};

/** The member's own questions stay. An answer that is still being written is dropped. */
async function forgetAnswers({ db }: Dependencies, member: Member): Promise<void> {
  for (const reference of await memberChats.in(db, member.id).listDocuments()) {
    await db.runTransaction(async (transaction) => {
      const chat = (await transaction.get(reference)).data();
      if (!chat) return;
      const turns = chat.turns.map((turn) =>
        turn.kinds.includes('health') ? { ...turn, ...FORGOTTEN } : turn,
      );
      transaction.set(reference, { ...chat, turns, asking: [] });
    });
  }
}

export async function forgetHealth(dependencies: Dependencies, member: Member): Promise<void> {
  await forgetAnswers(dependencies, member);
  await forgetHealthMemories(dependencies, member);
  await dropOwnActions(
    dependencies,
    member.id,
    ({ kinds, text }) => kinds.includes('health') && quotesHealth(text),
  );
}
