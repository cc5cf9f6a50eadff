import { saysTheyAreSafe } from '#domain/care/concern.ts';
import { signpost, type Help } from '#domain/care/help.ts';
import type { Concern } from '#domain/care/kinds.ts';
import { isThanks } from '#domain/matching/small-talk.ts';
import type { Fallback } from '#domain/model/engine.ts';
import { wasAskedIfSafe, type Conversation, type Message } from '#domain/sales/sales-chat/conversation.ts';
import { staffAreHere } from '#domain/sales/sales-chat/hand-over.ts';
import type { Signals } from '#domain/sales/sales-chat/signals.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { botReply, claimOf } from './bot-reply.ts';
import { withMessage } from './conversations.ts';
import { teamIsTold } from './follow-up.ts';
import type { Worded } from './model-reply.ts';

/** A visitor's message, and all that was made of it. */
export interface Heard {
  id: string;
  text: string;
  signals: Signals;
  concern: Concern | undefined;
  help: Help;
  worded: Worded | undefined;
  fallback: Fallback | null;
}

function scored(conversation: Conversation, { points, role, booking, price }: Signals): Conversation {
  return {
    ...conversation,
    score: conversation.score + points,
    intent: (booking && 'booking') || (price && 'pricing') || conversation.intent,
    role: conversation.role ?? role ?? null,
  };
}

/** The chat with the visitor's message in it, and the automatic reply if there is one. */
export function respond(dependencies: Dependencies, before: Conversation, heard: Heard): Conversation {
  const { clock, catalogue } = dependencies;
  const { id, text, signals, concern = null, help, fallback } = heard;
  const now = clock.now();
  const chat: Conversation = {
    ...withMessage(concern ? before : scored(before, signals), now, { id, text, from: 'visitor', concern }),
    email: signals.email ?? before.email,
    seen: before.messages.length,
    status:
      before.status === 'staff' && !staffAreHere(before, now) && !isThanks(text) ? 'waiting' : before.status,
  };
  const reply = (
    message: Pick<Message, 'text'> & Partial<Message>,
    changes?: Partial<Conversation>,
  ): Conversation => withMessage({ ...chat, ...changes }, now, { from: 'bot', ...message });

  if (concern && concern !== 'medical') {
    const { text: care, links } = signpost(catalogue.aiCoach.care, help, concern);
    const told = 'I have told our team too, but they may not see it at once, so please do not wait for us.';
    return reply(
      { text: concern === 'crisis' ? `${care}\n\n${told}` : care, links, concern },
      {
        danger: before.danger === 'crisis' ? 'crisis' : concern,
        status: chat.status === 'staff' ? 'staff' : 'waiting',
      },
    );
  }
  if (concern) return reply({ ...signpost(catalogue.aiCoach.care, help, concern), concern });
  if (chat.status === 'staff') return chat;
  if (signals.wantsPerson) return reply({ text: teamIsTold(dependencies, chat) }, { status: 'waiting' });
  if (wasAskedIfSafe(before) && saysTheyAreSafe(text))
    return reply({ text: 'Thank you for telling me. What would you like to know?' });

  const { isUnanswered, ...answer } = botReply(catalogue.chat, chat, heard);
  return reply(
    {
      ...answer,
      fallback,
      ...(before.status === 'staff' && { text: `${answer.text}\n\n${teamIsTold(dependencies, chat)}` }),
      ...(signals.unclearEmail && !chat.email && { suggestions: [claimOf(signals.unclearEmail)] }),
    },
    isUnanswered ? { unanswered: [...chat.unanswered, id] } : {},
  );
}
