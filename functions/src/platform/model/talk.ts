import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Fallback } from '#domain/model/engine.ts';
import { ModelFailure, type ModelTool } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { reportServerError } from '../error-reports.ts';
import { callModel, type Called, type Caller } from './call-model.ts';
import type { Asker } from './daily-limits.ts';
import { disguiseFor, type Disguise } from './disguise.ts';
import { promptFor, type Briefing } from './prompt.ts';
import { replyWriter } from './reply-writer.ts';

export interface Tool<Input = unknown> {
  description: string;
  /** An object, as every provider requires. */
  input: z.ZodType<Input>;
  /** The model is told the message of an `ApiError`, and nothing of any other error. */
  run(input: Input): Promise<unknown>;
}

export interface Talk extends Briefing {
  tools: Record<string, Tool>;
  /** Stops the reply where it is, which is no failure. */
  signal: AbortSignal;
  onText(more: string): void;
}

function guarded(dependencies: Dependencies, disguise: Disguise, name: string, tool: Tool): ModelTool {
  return {
    description: tool.description,
    input: tool.input,
    async call(given) {
      try {
        const input = tool.input.safeParse(disguise.restore(given));
        if (!input.success) return { error: disguise.hide(z.prettifyError(input.error)) };
        return { result: disguise.hide(await tool.run(input.data)) };
      } catch (error) {
        if (error instanceof ApiError) return { error: disguise.hide(error.message) };
        await reportServerError(dependencies, `The model’s tool ${name}`, error);
        return { error: 'This tool is not working just now.' };
      }
    },
  };
}

/** `talkWithModel`, with what it cost and why it failed. */
export function holdTalk(dependencies: Dependencies, caller: Caller, talk: Talk): Promise<Called<string>> {
  const { signal } = talk;
  const disguise = disguiseFor(caller);
  const writer = replyWriter(
    (text) => disguise.restore(text),
    (more) => talk.onText(more),
  );
  const tools = Object.entries(talk.tools).map(
    ([name, tool]) => [name, guarded(dependencies, disguise, name, tool)] as const,
  );
  return callModel(
    dependencies,
    caller,
    async (model, spent) => {
      await model.talk(
        {
          ...promptFor(dependencies, 'talk', disguise, talk),
          tools: Object.fromEntries(tools),
          signal,
          onText: (more) => writer.write(more),
          onPause: () => writer.pause(),
        },
        spent,
      );
      if (!writer.text() && !signal.aborted) throw new ModelFailure('wrong-shape');
      return writer.text();
    },
    signal,
  );
}

/**
 * Streams a reply in Markdown, for which the model may use tools. It gives all that `onText` was given, or the reason
 * why the built-in coach must answer. That can come after some text, which is then to be thrown away.
 */
export async function talkWithModel(
  dependencies: Dependencies,
  asker: Asker,
  talk: Talk,
): Promise<{ text: string } | { fallback: Fallback | null }> {
  const called = await holdTalk(dependencies, asker, talk);
  return 'fallback' in called ? { fallback: called.fallback } : { text: called.result };
}
