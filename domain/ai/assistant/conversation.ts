import * as z from 'zod';
import { CONCERNS } from '#domain/care/kinds.ts';
import { DATA_KINDS } from '#domain/members/account/privacy/sight.ts';
import { ENGINES, FALLBACKS } from '#domain/model/engine.ts';

const linkSchema = z.object({ label: z.string(), href: z.string() });
export type Link = z.output<typeof linkSchema>;

/** One question with its answer. */
export const turnSchema = z.object({
  id: z.string(),
  question: z.string(),
  text: z.string(),
  links: z.array(linkSchema),
  /** The question that the built-in coach took this one to be. */
  answering: z.string().optional(),
  /** Things that they might say next, each a button. */
  suggestions: z.array(z.string()).default([]),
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

/** With the limit on a question's length, this keeps a conversation inside Firestore's 1 MiB. */
export const MAX_TURNS = 40;

export interface Answer {
  text: string;
  links: Link[];
}
