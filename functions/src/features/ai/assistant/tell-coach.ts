import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { callForHelp } from '#functions/features/coaching/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { changeTurns, chatParams, chatView, memberChats, readTurns } from './conversations.ts';

export const tellCoach = defineRoute({
  endpoint: 'POST /api/assistant/chats/{id}/tell-coach',
  summary: 'After a sign of danger, ask the coach to get in touch. Nothing of the conversation is passed on.',
  access: 'member',
  limit: { requests: 10, minutes: 10 },
  params: chatParams,
  body: z.object({ turnId: z.uuid() }),
  reply: chatView,
  async handle(dependencies, { caller, params, body: { turnId } }) {
    const { db } = dependencies;
    const reference = memberChats.in(db, caller.id).doc(params.id);
    if (!(await readTurns(reference)).turns.some(({ id, concern }) => id === turnId && concern))
      throw new ApiError(
        'not_found',
        'That conversation is no longer here. You can still write to your coach.',
      );
    await callForHelp(dependencies, caller, turnId);

    return changeTurns(reference, (turns) =>
      turns.map((turn) => (turn.id === turnId ? { ...turn, toldCoach: true } : turn)),
    );
  },
});
