import type * as z from 'zod';
import type { ModelSettings } from './settings.ts';

export interface Prompt {
  instructions: string;
  turns: { role: 'user' | 'assistant'; content: string }[];
}

export interface ModelRequest<Reply> extends Prompt {
  reply: z.ZodType<Reply>;
  /** A long reply, such as a plan, gets more tokens and more time. Ask for one only in a job. */
  long?: boolean;
}

export type ToolOutcome = { result: unknown } | { error: string };

export interface ModelTool {
  description: string;
  /** Only describes the input. `call` gets whatever the model sent. */
  input: z.ZodType;
  call(input: unknown): Promise<ToolOutcome>;
}

export interface TalkRequest extends Prompt {
  tools: Record<string, ModelTool>;
  signal: AbortSignal;
  onText(more: string): void;
  /** The model has stopped writing, to use a tool or for good. */
  onPause(): void;
}

/** A call adds to these as it goes, so that they are right however it ends. */
export interface Tokens {
  input: number;
  output: number;
}

export const PROBLEMS = [
  'key-refused',
  'request-refused',
  'unavailable',
  'too-slow',
  'out-of-tokens',
  'wrong-shape',
  'filtered',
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

/** One instance's way to its model. */
export interface Link {
  settings: ModelSettings;
  habits: Habits;
}

export interface Model extends Pick<ModelSettings, 'provider' | 'name'> {
  /** Throws a `ModelFailure` if the model fails, is too slow, or answers in another shape. */
  ask<Reply>(request: ModelRequest<Reply>, spent: Tokens): Promise<Reply>;
  /** Streams a reply, with tools. It throws a `ModelFailure` likewise, and simply returns when `signal` aborts. */
  talk(request: TalkRequest, spent: Tokens): Promise<void>;
}
