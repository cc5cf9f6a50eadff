import * as z from 'zod';

const PROPOSAL_KINDS = [
  'outcome',
  'result',
  'action',
  'plan',
  'rest',
  'booking',
  'message',
  'memory',
] as const;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];

/** A change that the assistant offers. Nothing happens until the member confirms it. */
export const proposalSchema = z.object({
  /** It becomes the id of whatever is made, so that confirming twice makes one. */
  id: z.string(),
  kind: z.enum(PROPOSAL_KINDS),
  /** What will happen, in our own words. */
  detail: z.string(),
  /** What it is carried out with. The member may first change `text` and `dueOn`. */
  fields: z.record(z.string(), z.union([z.string(), z.number()])),
  state: z.enum(['open', 'done', 'dismissed']),
});

export type Proposal = z.output<typeof proposalSchema>;
