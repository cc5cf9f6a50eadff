import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { groupAlike, timesAsked, unansweredIn } from '#domain/sales/sales-chat/unanswered.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { conversations } from './conversations.ts';
import { findAnswer } from './find-answer.ts';

const CHATS_READ = 200;
const MOST_QUESTIONS = 400;
const WORDINGS_SHOWN = 4;

export const askedSchema = z
  .array(z.object({ chatId: idParams.shape.id, messageId: z.string().max(100) }))
  .min(1)
  .max(MOST_QUESTIONS);

/** The list is read from the chats and keeps no copy, so a visitor's words expire, move and are erased with their chat. */
export const listUnanswered = defineRoute({
  endpoint: 'GET /api/admin/unanswered-questions',
  summary: 'What the sales chat could not answer in the latest 200 such chats, the most asked first',
  access: 'admin',
  reply: z.object({
    questions: z.array(
      z.object({
        text: z.string(),
        otherWordings: z.array(z.string()),
        times: z.int(),
        lastAt: z.date(),
        /** The answer that a visitor chose from those offered. */
        tapped: z.string().nullable(),
        asked: askedSchema,
      }),
    ),
  }),
  async handle({ db, clock, catalogue: { chat } }) {
    const { docs } = await conversations
      .in(db)
      .where('hasUnanswered', '==', true)
      .orderBy('updatedAt', 'desc')
      .limit(CHATS_READ)
      .get();
    const open = docs
      // Firestore can take a day to delete one that has expired.
      .filter((stored) => stored.data().expireAt > clock.now())
      .flatMap((stored) => unansweredIn(stored.id, stored.data()))
      .sort((a, b) => b.at.getTime() - a.at.getTime())
      .slice(0, MOST_QUESTIONS)
      .filter(({ text }) => !findAnswer(chat, text).sure);
    const isAnswer = (tapped: string | undefined): boolean =>
      chat.passages.some(({ question }) => question === tapped);
    return {
      questions: groupAlike(open).map((group) => ({
        text: group[0].text,
        otherWordings: [...new Set(group.map(({ text }) => text))].slice(1, WORDINGS_SHOWN),
        times: timesAsked(group),
        lastAt: group[0].at,
        tapped: group.map(({ tapped }) => tapped).find(isAnswer) ?? null,
        asked: group,
      })),
    };
  },
});

/** It reads and then writes, so it goes after a transaction's other reads. A chat that has gone stays gone. */
export async function takeOffList(
  { db }: Dependencies,
  transaction: Transaction,
  asked: z.output<typeof askedSchema>,
): Promise<void> {
  const references = [...new Set(asked.map(({ chatId }) => chatId))].map((id) =>
    conversations.in(db).doc(id),
  );
  for (const stored of await transaction.getAll(...references)) {
    const chat = stored.data();
    const isKept = (id: string): boolean =>
      !asked.some(({ chatId, messageId }) => chatId === stored.id && messageId === id);
    if (chat) transaction.set(stored.ref, { ...chat, unanswered: chat.unanswered.filter(isKept) });
  }
}

export const dismissUnanswered = defineRoute({
  endpoint: 'POST /api/admin/unanswered-questions/dismiss',
  summary: 'Take questions off the list without answering them',
  access: 'admin',
  body: z.object({ asked: askedSchema }),
  reply: done,
  async handle(dependencies, { caller, body: { asked } }) {
    await dependencies.db.runTransaction(async (transaction) => {
      await takeOffList(dependencies, transaction, asked);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'chat.question-dismissed',
        subject: `${conversations.path}/${asked[0]?.chatId}`,
      });
    });
    return {};
  },
});
