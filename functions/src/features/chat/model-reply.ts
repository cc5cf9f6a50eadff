import * as z from 'zod';
import { concernIn } from '#domain/ai-coach/care.ts';
import { namesAPrice } from '#domain/ai-coach/outgoing.ts';
import type { Conversation } from '#domain/chat/conversation.ts';
import type { Signals } from '#domain/chat/signals.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { askModel } from '../ai-coach/public.ts';
import { findAnswer } from './find-answer.ts';

const MESSAGES_REMEMBERED = 10;

const INSTRUCTIONS = `You answer a visitor's questions about joining, in at most 90 words, only from the answers in MATERIAL.
Never write a price, a percentage or a discount, and promise nothing that MATERIAL does not. If it has no answer, offer a person.`;

const replySchema = z
  .object({ text: z.string().trim().min(1).max(1500) })
  .refine(({ text }) => !namesAPrice(text));

/**
 * The model's words for the next reply, if it is one that a model may give. Prices, bookings, addresses and
 * hand-overs are left to the rules, and a reply that names a price anyway is discarded.
 */
export async function modelReply(
  dependencies: Dependencies,
  chatId: string,
  { messages, status }: Conversation,
  text: string,
  { price, booking, email, unclearEmail, wantsPerson }: Signals,
): Promise<string | undefined> {
  const { chat } = dependencies.catalogue;
  if (status === 'staff' || price || booking || email || unclearEmail || wantsPerson || concernIn(text))
    return undefined;
  if (namesAPrice(findAnswer(chat, text).passage?.answer ?? '')) return undefined;

  const earlier = messages
    .filter((message) => ['visitor', 'bot'].includes(message.from) && !concernIn(message.text))
    .slice(-MESSAGES_REMEMBERED)
    .map((message) => ({
      role: message.from === 'bot' ? ('assistant' as const) : ('user' as const),
      content: message.text,
    }));
  const outcome = await askModel(
    dependencies,
    { visitor: chatId },
    {
      instructions: INSTRUCTIONS,
      material: { answers: chat.passages.map(({ question, answer }) => ({ question, answer })) },
      turns: [...earlier, { role: 'user', content: text }],
      reply: replySchema,
    },
  );
  return 'reply' in outcome ? outcome.reply.text : undefined;
}
