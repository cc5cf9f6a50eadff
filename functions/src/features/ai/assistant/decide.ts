import * as z from 'zod';
import type { Turn } from '#domain/ai/assistant/conversation.ts';
import type { Proposal } from '#domain/ai/assistant/proposal.ts';
import { ApiError } from '#domain/errors.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { defineRoute } from '#platform/http/route.ts';
import { CARRY_OUT } from './carry-out.ts';
import { changeTurns, chatParams, chatView, memberChats, readTurns } from './conversations.ts';

const proposalParams = chatParams.extend({ proposalId: z.uuid() });

function withProposal(turns: Turn[], id: string, change: (proposal: Proposal) => Proposal): Turn[] {
  return turns.map((turn) => ({
    ...turn,
    proposals: turn.proposals.map((proposal) => (proposal.id === id ? change(proposal) : proposal)),
  }));
}

export const confirmProposal = defineRoute({
  endpoint: 'PUT /api/assistant/chats/{id}/proposals/{proposalId}',
  summary: 'Carry out what the assistant proposed, with any changes to its words or its date',
  access: 'member',
  needs: 'practice',
  limit: { requests: 60, minutes: 10 },
  params: proposalParams,
  body: z.object({
    text: paragraphs('The text').optional(),
    dueOn: z.iso.date('Please choose a date').optional(),
  }),
  reply: chatView,
  async handle(dependencies, { caller, params: { id, proposalId }, body }) {
    const reference = memberChats.in(dependencies.db, caller.id).doc(id);
    const { turns } = await readTurns(reference);
    const turn = turns.find(({ proposals }) => proposals.some((one) => one.id === proposalId));
    const proposal = turn?.proposals.find((one) => one.id === proposalId);
    if (!turn || !proposal) throw new ApiError('not_found', 'That suggestion is no longer here.');
    if (proposal.state === 'done') return { turns };

    const edits = Object.entries(body).filter(([name]) => name in proposal.fields);
    const fields = { ...proposal.fields, ...Object.fromEntries(edits) };
    await CARRY_OUT[proposal.kind](dependencies, caller, { id: proposalId, fields, kinds: turn.kinds });
    return changeTurns(reference, (now) =>
      withProposal(now, proposalId, (one) =>
        one.state === 'done' ? one : { ...one, fields, state: 'done' },
      ),
    );
  },
});

export const dismissProposal = defineRoute({
  endpoint: 'DELETE /api/assistant/chats/{id}/proposals/{proposalId}',
  summary: 'Turn down what the assistant proposed',
  access: 'member',
  params: proposalParams,
  reply: chatView,
  handle: ({ db }, { caller, params: { id, proposalId } }) =>
    changeTurns(memberChats.in(db, caller.id).doc(id), (turns) =>
      withProposal(turns, proposalId, (one) => (one.state === 'open' ? { ...one, state: 'dismissed' } : one)),
    ),
});
