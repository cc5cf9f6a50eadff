import type * as z from 'zod';
import type { Config } from '#platform/config.ts';

export interface ModelRequest<Reply> {
  instructions: string;
  turns: { role: 'user' | 'assistant'; content: string }[];
  reply: z.ZodType<Reply>;
  /** A long reply, such as a plan, gets more tokens and more time. Ask for one only in a job. */
  long?: boolean;
}

export interface Model {
  name: string;
  /** Throws if the model fails, is too slow, or answers in another shape. */
  ask<Reply>(request: ModelRequest<Reply>): Promise<Reply>;
}

/** Null without a model. The AI SDK is loaded by the first question. */
export function connectModel(config: Config): Model | null {
  const name = config.COACH_MODEL_NAME;
  if (!name) return null;
  return { name, ask: async (request) => (await import('./generate.ts')).generate(config, name, request) };
}
