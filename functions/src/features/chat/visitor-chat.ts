import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { concernIn } from '#domain/ai-coach/care.ts';
import { ENGINE_LABELS } from '#domain/ai-coach/engine.ts';
import { conversationSchema, type Conversation } from '#domain/chat/conversation.ts';
import { readSignals, type Signals } from '#domain/chat/signals.ts';
import { stageOf, STAGES } from '#domain/leads/score.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { isSpam, leadTransaction, recordActivity, visitorFields } from '../leads/public.ts';
import { backAt } from './availability.ts';
import { botReply } from './bot-reply.ts';
import { conversations, newConversation, newMessage, requireRoom, withMessage } from './conversations.ts';
import { modelReply } from './model-reply.ts';

const params = z.object({
  token: z.uuid().meta({ description: 'Made up by the browser. Whoever has it can read the chat.' }),
});
const sentSchema = newMessage.extend(visitorFields);

/** The score is this chat's own. It says nothing of any lead whose address was typed. */
const visitorView = conversationSchema
  .pick({ status: true, messages: true, score: true })
  .extend({ stage: z.enum(STAGES) });

function view(conversation: Conversation): z.input<typeof visitorView> {
  return { ...conversation, stage: stageOf(conversation.score) };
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

/** Whether to reply is decided inside the transaction, so if a person takes over meanwhile, a model's words are dropped. */
export async function sendAsVisitor(
  dependencies: Dependencies,
  token: string,
  sent: z.output<typeof sentSchema>,
): Promise<Conversation> {
  const { db, clock } = dependencies;
  const reference = conversations.in(db).doc(hashId(token));
  const signals = readSignals(sent.text, (address) => isOurs(dependencies, address));
  const isNew = ({ messages }: Conversation): boolean =>
    !isSpam(sent) && !messages.some(({ id }) => id === sent.id);
  const soFar = (await reference.get()).data() ?? newConversation('', clock.now());
  const worded =
    dependencies.model && isNew(soFar)
      ? await modelReply(dependencies, reference.id, soFar, sent.text, signals)
      : undefined;

  async function add(transaction: Transaction): Promise<Conversation> {
    const before =
      (await transaction.get(reference)).data() ?? newConversation(sent.origin.page, clock.now());
    const wasErased = soFar.messages.length > 0 && before.messages.length === 0;
    if (wasErased || !isNew(before)) return before;
    requireRoom(before);

    const heard = withMessage(scored(before, signals), clock.now(), { ...sent, from: 'visitor' });
    const now = answered(dependencies, heard, signals, worded);
    if (now.email && (!before.email || signals.points > 0)) {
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
    if (before.status === 'bot' && now.status === 'waiting')
      alertStaff(dependencies, transaction, reference.id, 'A visitor is waiting in the chat');
    else if (stageOf(before.score) !== 'qualified' && stageOf(now.score) === 'qualified')
      alertStaff(dependencies, transaction, reference.id, 'Qualified Lead Detected!');
    transaction.set(reference, now);
    return now;
  }
  const email = signals.email ?? soFar.email;
  return email ? leadTransaction(dependencies, email, add) : db.runTransaction(add);
}

function isOurs({ catalogue: { site } }: Dependencies, address: string): boolean {
  return address === site.email.toLowerCase();
}

function scored(conversation: Conversation, { points, role, email, booking, price }: Signals): Conversation {
  return {
    ...conversation,
    score: conversation.score + points,
    intent: (booking && 'booking') || (price && 'pricing') || conversation.intent,
    role: conversation.role ?? role ?? null,
    email: email ?? conversation.email,
  };
}

function answered(
  dependencies: Dependencies,
  conversation: Conversation,
  signals: Signals,
  worded?: string,
): Conversation {
  const { clock, catalogue } = dependencies;
  if (conversation.status === 'staff') return conversation;
  const concern = concernIn(signals.words);
  if (concern)
    return withMessage(conversation, clock.now(), { from: 'bot', text: catalogue.aiCoach.care[concern] });
  if (!signals.wantsPerson)
    return withMessage(conversation, clock.now(), {
      from: 'bot',
      ...botReply(catalogue.chat, conversation, signals),
      ...(signals.unclearEmail &&
        !conversation.email && { suggestions: [`My email is ${signals.unclearEmail}`] }),
      ...(worded && { text: worded, name: ENGINE_LABELS.model }),
    });

  const back = backAt(dependencies);
  const when = back
    ? `The office is closed now, and a person will be back ${back}.`
    : `A person will answer here, within ${catalogue.site.office.replyWithin}.`;
  const how = conversation.email
    ? `If you have left by then, the reply goes to ${conversation.email}.`
    : 'Type your email address and the reply will reach you even if you have left.';
  return withMessage({ ...conversation, status: 'waiting' }, clock.now(), {
    from: 'bot',
    text: `I have told the team. ${when} ${how}`,
  });
}

function alertStaff(dependencies: Dependencies, transaction: Transaction, id: string, subject: string): void {
  queueLetter(dependencies, transaction, {
    kind: 'staff-alert',
    to: dependencies.catalogue.site.email,
    about: null,
    subject,
    heading: subject,
    paragraphs: ['Read the conversation and answer it in the console.'],
    action: { label: 'Open the chat', url: dependencies.linkTo(paths.adminChat(id)) },
    reason: 'This came from the chat on the site.',
  });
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
