import * as z from 'zod';
import { concernIn } from '#domain/care/concern.ts';
import type { Concern } from '#domain/care/kinds.ts';
import { MODEL_CHECK, modelConcern } from '#domain/care/model-check.ts';
import type { Fallback } from '#domain/model/engine.ts';
import { namesAPrice } from '#domain/model/outgoing.ts';
import type { Conversation } from '#domain/sales/sales-chat/conversation.ts';
import { staffAreHere } from '#domain/sales/sales-chat/hand-over.ts';
import type { Passage } from '#domain/sales/sales-chat/knowledge.ts';
import type { Signals } from '#domain/sales/sales-chat/signals.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { askModel } from '#platform/model/ask-model.ts';
import { findAnswer } from './find-answer.ts';

const MESSAGES_REMEMBERED = 10;

const INSTRUCTIONS = `You answer a visitor's questions about joining, in at most 90 words, only from the answers in MATERIAL.
Never write a price, a percentage or a discount, and promise nothing that MATERIAL does not.
Under sources, give the id of the one answer that you draw on. If none answers the question, leave sources empty.
${MODEL_CHECK}`;

/** A concern counts even if the words that came with it cannot be used. */
const replySchema = z
  .object({ text: z.string().trim().max(1500), sources: z.array(z.int()), concern: modelConcern })
  .refine(
    ({ text, sources, concern }) =>
      concern !== 'none' || sources.length === 0 || (text && !namesAPrice(text)),
  );

/** The answer that a model chose, if any, and its words for it, if they may be used. */
export interface Worded {
  source: Passage | undefined;
  text: string | undefined;
}

export interface FromModel {
  worded?: Worded;
  concern?: Concern;
  fallback?: Fallback | null;
}

/**
 * The model's words for the next reply and any concern that it has, if it is one that a model may give. Prices, bookings, addresses and
 * hand-overs are left to the rules, and a reply that names a price anyway is discarded.
 */
export async function modelReply(
  dependencies: Dependencies,
  chatId: string,
  conversation: Conversation,
  text: string,
  { price, booking, email, unclearEmail, wantsPerson }: Signals,
): Promise<FromModel> {
  const { chat } = dependencies.catalogue;
  if (price || booking || email || unclearEmail || wantsPerson) return {};
  if (staffAreHere(conversation, dependencies.clock.now())) return {};
  if (namesAPrice(findAnswer(chat, text).sure?.answer ?? '')) return {};

  const earlier = conversation.messages
    .filter(
      (message) => ['visitor', 'bot'].includes(message.from) && !message.concern && !concernIn(message.text),
    )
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
      material: { answers: chat.passages.map(({ question, answer }, id) => ({ id, question, answer })) },
      turns: [...earlier, { role: 'user', content: text }],
      reply: replySchema,
    },
  );
  if (!('reply' in outcome)) return outcome;
  const { reply } = outcome;
  const source = reply.sources.map((id) => chat.passages[id]).find(Boolean);
  return {
    worded: { source, text: source && !namesAPrice(source.answer) ? reply.text : undefined },
    concern: reply.concern === 'none' ? undefined : reply.concern,
  };
}
