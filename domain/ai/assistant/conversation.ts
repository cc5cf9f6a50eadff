import * as z from 'zod';
import { CONCERNS } from '#domain/care/kinds.ts';
import { DATA_KINDS } from '#domain/members/account/privacy/sight.ts';
import { ENGINES, FALLBACKS } from '#domain/model/engine.ts';
import { proposalSchema } from './proposal.ts';

const linkSchema = z.object({ label: z.string(), href: z.string() });
export type Link = z.output<typeof linkSchema>;

/** One question with its answer. */
export const turnSchema = z.object({
  id: z.string(),
  question: z.string(),
  /** What was answered, where `question` only said that they are safe. */
  meant: z.string().optional(),
  /** A model's is Markdown. */
  text: z.string(),
  links: z.array(linkSchema),
  /** The question that the built-in coach took this one to be. */
  answering: z.string().optional(),
  /** Things that they might say next, each a button. */
  suggestions: z.array(z.string()).default([]),
  proposals: z.array(proposalSchema).default([]),
  guide: z
    .object({
      id: z.string(),
      /** The step that this turn asks, or null once it is over. */
      asks: z.int().nullable(),
      /** The label of the step that its question answered. */
      answers: z.string().optional(),
    })
    .optional(),
  rehearsal: z.enum(['scene', 'line', 'debrief']).optional(),
  /** The member cut the answer short. */
  stopped: z.boolean().optional(),
  engine: z.enum(ENGINES),
  fallback: z.enum(FALLBACKS).nullable(),
  /** The kinds of data that it may reveal. A model that may not see one of them is not shown this turn. */
  kinds: z.array(z.enum(DATA_KINDS)),
  /** The answer points to real help, for this reason. */
  concern: z.enum(CONCERNS).optional(),
  toldCoach: z.boolean().optional(),
  at: z.date(),
});

export type Turn = z.output<typeof turnSchema>;

/** What an engine makes of a question. */
export type Answered = Omit<z.input<typeof turnSchema>, 'id' | 'question' | 'at'>;

export const MAX_TURNS = 40;

export interface Answer {
  text: string;
  links: Link[];
}
