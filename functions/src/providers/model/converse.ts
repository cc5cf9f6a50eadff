import type { JSONValue, ModelMessage, ToolResultPart } from 'ai';
import { ModelFailure, type Link, type TalkRequest, type Tokens } from './model.ts';
import { streamStep, type ToolCall } from './stream-step.ts';

const STEPS = 6;
const CALLS_IN_A_STEP = 10;
/** A request is given up on after 50 seconds, and its handler still has to save the reply. */
const LONGEST = 45_000;

/** One at a time, in the model's order, so that a tool sees what the one before it did. */
async function answerCalls({ tools, signal }: TalkRequest, calls: ToolCall[]): Promise<ToolResultPart[]> {
  const answers: ToolResultPart[] = [];
  for (const { toolCallId, toolName, input } of calls) {
    signal.throwIfAborted();
    const tool = answers.length < CALLS_IN_A_STEP ? tools[toolName] : undefined;
    const outcome = (await tool?.call(input)) ?? { error: `Call at most ${CALLS_IN_A_STEP} tools at once.` };
    const output: ToolResultPart['output'] =
      'error' in outcome
        ? { type: 'error-json', value: outcome }
        : { type: 'json', value: outcome.result as JSONValue };
    answers.push({ type: 'tool-result', toolCallId, toolName, output });
  }
  return answers;
}

/** The SDK has a loop of its own, but could not repeat one step without running the earlier steps' tools again. */
async function takeSteps(link: Link, request: TalkRequest, spent: Tokens): Promise<void> {
  const messages: ModelMessage[] = [...request.turns];
  for (let count = 1; ; count++) {
    request.signal.throwIfAborted();
    const mustAnswer = count === STEPS;
    const step = await streamStep(link, request, { messages, mustAnswer, spent });
    request.signal.throwIfAborted();
    request.onPause();
    if (!step.usesTools) return;
    if (mustAnswer) throw new ModelFailure('wrong-shape');
    messages.push(...step.messages);
    if (step.calls.length > 0)
      messages.push({ role: 'tool', content: await answerCalls(request, step.calls) });
  }
}

/** Streams a reply, running the tools that the model asks for. Once it has ended, nothing more is written or run. */
export async function converse(link: Link, request: TalkRequest, spent: Tokens): Promise<void> {
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), LONGEST);
  const signal = AbortSignal.any([request.signal, overdue.signal]);
  // A tool cannot be cancelled, and is not waited for.
  const aborted = new Promise((_, reject) => signal.addEventListener('abort', reject));
  try {
    await Promise.race([takeSteps(link, { ...request, signal }, spent), aborted]);
  } catch (error) {
    if (!request.signal.aborted) throw overdue.signal.aborted ? new ModelFailure('too-slow') : error;
  } finally {
    clearTimeout(timer);
  }
}
