import * as z from 'zod';
import type { Turn } from '#domain/ai/assistant/conversation.ts';
import type { Member } from '#domain/members/account/member.ts';

export type Person = { member: Member } | { visitor: string; timeZone: string | undefined };

/** News of a model's answer while it is being written. The first, which is empty, says that it can be stopped. */
export const answerProgress = z.object({
  doing: z.string().optional().describe('What it is looking up.'),
  more: z.string().optional().describe('The next piece of its text.'),
});

/** One question, with all that is needed to answer it. */
export interface Asking {
  person: Person;
  question: string;
  /** The question sets the scene of a rehearsal, or ends one. */
  rehearsal?: 'scene' | 'debrief';
  /** They have just said that they are in no danger. */
  isSafe?: boolean;
  turns: Turn[];
  signal: AbortSignal;
  tell: (progress: z.output<typeof answerProgress>) => void;
}
