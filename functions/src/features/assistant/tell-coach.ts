import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { WORDS_TO_COACH } from '#domain/care/words-to-coach.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { sendMessage } from '../coaching/public.ts';
import { coachOf } from '../sessions/public.ts';
import { chatParams, chatView, memberChats, readTurns } from './conversations.ts';

const noSuchTurn = (): ApiError =>
  new ApiError('not_found', 'That conversation is no longer here. You can still write to your coach.');

export const tellCoach = defineRoute({
  endpoint: 'POST /api/assistant/chats/{id}/tell-coach',
  summary: 'After a sign of danger, ask the coach to get in touch. Nothing of the conversation is passed on.',
  access: 'member',
  limit: { requests: 10, minutes: 10 },
  params: chatParams,
  body: z.object({ turnId: z.uuid() }),
  reply: chatView,
  async handle(dependencies, { caller, params, body: { turnId } }) {
    const { db, catalogue, linkTo } = dependencies;
    const reference = memberChats.in(db, caller.id).doc(params.id);
    if (!(await readTurns(reference)).turns.some(({ id, concern }) => id === turnId && concern))
      throw noSuchTurn();
    const coach = await coachOf(dependencies, caller);
    await sendMessage(dependencies, caller, caller.id, { id: turnId, text: WORDS_TO_COACH });

    return db.runTransaction(async (transaction) => {
      const chat = (await transaction.get(reference)).data();
      if (!chat) throw noSuchTurn();
      if (chat.turns.some(({ id, toldCoach }) => id === turnId && toldCoach)) return chat;
      // An ordinary message waits a while before it is emailed, and this one must not.
      const subject = `Urgent: ${caller.name} asks you to get in touch`;
      queueLetter(dependencies, transaction, {
        kind: 'urgent-message',
        to: coach?.email ?? catalogue.site.email,
        about: caller.id,
        subject,
        heading: subject,
        paragraphs: ['They have been shown the emergency number and a helpline, and chose to tell you.'],
        action: { label: 'Read and reply', url: linkTo(paths.adminClient(caller.id, 'messages')) },
        reason: 'You are their coach.',
      });
      const turns = chat.turns.map((turn) => (turn.id === turnId ? { ...turn, toldCoach: true } : turn));
      transaction.set(reference, { ...chat, turns });
      return { turns };
    });
  },
});
