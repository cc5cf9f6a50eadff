import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { concernIn } from '#domain/care/concern.ts';
import { isThanks } from '#domain/matching/small-talk.ts';
import { stageOf, STAGES } from '#domain/sales/leads/score.ts';
import {
  conversationSchema,
  wasAskedIfSafe,
  type Conversation,
} from '#domain/sales/sales-chat/conversation.ts';
import { PATIENCE, staffRepliesFrom } from '#domain/sales/sales-chat/hand-over.ts';
import { readSignals } from '#domain/sales/sales-chat/signals.ts';
import { after } from '#domain/time/durations.ts';
import { helpFor, zoneField } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { leadTransaction } from '../leads/lead-transaction.ts';
import { recordActivity } from '../leads/record-activity.ts';
import { isSpam, visitorFields } from '../leads/visitor-fields.ts';
import { meaningOf } from './bot-reply.ts';
import { conversations, newConversation, newMessage, requireRoom } from './conversations.ts';
import { alertStaff, chaseUnansweredChat, WAITING } from './follow-up.ts';
import { modelReply } from './model-reply.ts';
import { respond, type Heard } from './respond.ts';

const params = z.object({
  token: z.uuid().meta({ description: 'Made up by the browser. Whoever has it can read the chat.' }),
});
const sentSchema = newMessage.extend({ ...visitorFields, ...zoneField });

/** The score is this chat's own. It says nothing of any lead whose address was typed. */
const visitorView = conversationSchema
  .pick({ status: true, messages: true, score: true, danger: true })
  .extend({
    stage: z.enum(STAGES),
    unread: z.int().meta({ description: 'Replies from staff that they have not seen.' }),
  });

function view(conversation: Conversation): z.input<typeof visitorView> {
  return {
    ...conversation,
    stage: stageOf(conversation.score),
    unread: staffRepliesFrom(conversation, conversation.seen).length,
  };
}

export const readChat = defineRoute({
  endpoint: 'GET /api/chats/{token}',
  summary: 'A visitor’s own chat',
  access: 'public',
  limit: { requests: 10_000, minutes: 10 },
  params,
  reply: visitorView,
  async handle({ db, clock }, { params: { token } }) {
    return view(
      (await conversations.in(db).doc(hashId(token)).get()).data() ?? newConversation('', clock.now()),
    );
  },
});

export const markChatSeen = defineRoute({
  endpoint: 'POST /api/chats/{token}/seen',
  summary: 'Say how many messages the visitor has on screen, so that those replies are not emailed',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  params,
  body: z.object({ count: z.int().min(0) }),
  reply: done,
  async handle({ db }, { params: { token }, body: { count } }) {
    const reference = conversations.in(db).doc(hashId(token));
    await db.runTransaction(async (transaction) => {
      const chat = (await transaction.get(reference)).data();
      if (chat && count > chat.seen)
        transaction.set(reference, { ...chat, seen: Math.min(count, chat.messages.length) });
    });
    return {};
  },
});

type Sent = z.output<typeof sentSchema>;

/** The rules look for danger first. A model is a second detector, for what they pass. */
async function hear(
  dependencies: Dependencies,
  chatId: string,
  soFar: Conversation,
  { id, text, timeZone }: Sent,
): Promise<Heard> {
  const signals = readSignals(
    meaningOf(text, soFar),
    (address) => address === dependencies.catalogue.site.email.toLowerCase(),
  );
  const found = concernIn(text, wasAskedIfSafe(soFar));
  const {
    concern = found,
    worded,
    fallback = null,
  } = dependencies.model && !found ? await modelReply(dependencies, chatId, soFar, text, signals) : {};
  return { id, text, signals, concern, help: helpFor(dependencies, timeZone), worded, fallback };
}

function newsForStaff(before: Conversation, now: Conversation): string | false {
  if (now.danger !== before.danger)
    return now.danger === 'crisis'
      ? 'Urgent: a visitor in the chat may be in danger'
      : 'Please check on a visitor in the chat';
  if (before.status !== 'waiting' && now.status === 'waiting') return WAITING;
  return (
    stageOf(before.score) !== 'qualified' && stageOf(now.score) === 'qualified' && 'Qualified Lead Detected!'
  );
}

/** Whether to reply is decided inside the transaction, so if a person takes over meanwhile, a model's words are dropped. */
export async function sendAsVisitor(
  dependencies: Dependencies,
  token: string,
  sent: Sent,
): Promise<Conversation> {
  const { db, clock } = dependencies;
  const reference = conversations.in(db).doc(hashId(token));
  const isNew = ({ messages }: Conversation): boolean =>
    !isSpam(sent) && !messages.some(({ id }) => id === sent.id);
  const soFar = (await reference.get()).data() ?? newConversation('', clock.now());
  if (!isNew(soFar)) return soFar;
  const heard = await hear(dependencies, reference.id, soFar, sent);
  const { signals, concern } = heard;

  async function add(transaction: Transaction): Promise<Conversation> {
    const before =
      (await transaction.get(reference)).data() ?? newConversation(sent.origin.page, clock.now());
    const wasErased = soFar.messages.length > 0 && before.messages.length === 0;
    if (wasErased || !isNew(before)) return before;
    requireRoom(before);

    const now = respond(dependencies, before, heard);
    // Somebody in trouble is no lead, and their words go to no CRM.
    if (now.email && !concern && !now.danger && (!before.email || signals.points > 0)) {
      await recordActivity(dependencies, transaction, {
        email: now.email,
        kind: 'chat',
        summary: `Chatted about ${now.intent}`,
        message: sent.text,
        details: { role: now.role ?? undefined },
        origin: sent.origin,
        scoreAtLeast: now.score,
      });
    }
    const news = newsForStaff(before, now);
    if (news) alertStaff(dependencies, transaction, reference.id, news);
    if (now.status === 'staff' && !isThanks(sent.text)) {
      const question = { chatId: reference.id, messageId: sent.id };
      enqueue(dependencies, transaction, chaseUnansweredChat, question, after(clock.now(), PATIENCE));
    }
    transaction.set(reference, now);
    return now;
  }
  const email = signals.email ?? soFar.email;
  return email ? leadTransaction(dependencies, email, add) : db.runTransaction(add);
}

export const sendChatMessage = defineRoute({
  endpoint: 'POST /api/chats/{token}/messages',
  summary: 'Say something in the sales chat. The first message starts the conversation.',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  params,
  body: sentSchema,
  reply: visitorView,
  handle: async (dependencies, { params: { token }, body }) =>
    view(await sendAsVisitor(dependencies, token, body)),
});
