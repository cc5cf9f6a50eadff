import type * as z from 'zod';

export interface ModelRequest<Reply> {
  instructions: string;
  turns: { role: 'user' | 'assistant'; content: string }[];
  reply: z.ZodType<Reply>;
  /** A long reply, such as a plan, gets more tokens and more time. Ask for one only in a job. */
  long?: boolean;
}

export const PROBLEMS = [
  'key-refused',
  'request-refused',
  'unavailable',
  'too-slow',
  'out-of-tokens',
  'wrong-shape',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** It has no `cause`: the SDK's errors carry the request and the reply, which are private. */
export class ModelFailure extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem);
    this.problem = problem;
  }
}

/** What this instance has learnt about the model. */
export interface Habits {
  /** OpenAI's reasoning models refuse `max_tokens`, and other servers know no other name for it. */
  renamesCap: boolean;
  /** It has used up the usual cap. */
  thinks: boolean;
}

export interface Model {
  name: string;
  /** Throws a `ModelFailure` if the model fails, is too slow, or answers in another shape. */
  ask<Reply>(request: ModelRequest<Reply>): Promise<Reply>;
}
