import * as z from 'zod';
import type { Answered, Turn } from '#domain/ai/assistant/conversation.ts';
import { CONCERNS, type Concern } from '#domain/care/kinds.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import type { Fallback } from '#domain/model/engine.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { talkWithModel, type Talk, type Tool } from '#platform/model/talk.ts';
import type { Asking } from './asking.ts';
import { Toolbox } from './tools/toolbox.ts';

/** Far beyond what it is asked for. A model that runs on is cut off here. */
const LONGEST_ANSWER = 8000;

const CARE = `At any sign of real danger to someone, or for a medical question, call raiseConcern and write nothing. A figure of speech is no sign.`;
const SAID_SAFE = 'They have just been asked whether they are in danger, and said no.';

export interface Concerned {
  raised: Concern;
}

export type Spoken = Answered | Concerned | { failed: Fallback | null };

interface Speech extends Pick<Talk, 'instructions' | 'material'> {
  earlier: Turn[];
  /** The kinds of data in `material`. */
  kinds: DataKind[];
  tools: (toolbox: Toolbox) => Record<string, Tool>;
  /** If the text so far is ever this, it is given up. Each sentence is held back until it has been checked. */
  forbids?: (text: string) => boolean;
}

const asMessages = ({ question, meant, text }: Turn): Talk['turns'] => [
  { role: 'user', content: meant ?? question },
  { role: 'assistant', content: text || '…' },
];

/** One streamed answer from the model, with the links, proposals and kinds of data that went into it. */
export async function speak(
  dependencies: Dependencies,
  { person, question, isSafe, signal, tell }: Asking,
  { instructions, material, earlier, kinds, tools, forbids }: Speech,
): Promise<Spoken> {
  const toolbox = new Toolbox(dependencies, (doing) => tell({ doing }));
  const cutter = new AbortController();
  let [written, shown] = ['', 0];
  let raised: Concern | undefined;

  const raiseConcern: Tool<{ concern: Concern }> = {
    description:
      'Shows them real help in place of your reply: "crisis" for danger, "unsure" if there may be some.',
    input: z.object({ concern: z.enum(CONCERNS).exclude(isSafe ? ['unsure'] : []) }),
    run({ concern }) {
      raised = concern;
      cutter.abort();
      return Promise.resolve('Shown.');
    },
  };

  function onText(more: string): void {
    written += more;
    if (written.length > LONGEST_ANSWER || forbids?.(written)) return cutter.abort();
    const checked = forbids ? written.lastIndexOf('. ') + 1 : written.length;
    if (checked > shown) tell({ more: written.slice(shown, checked) });
    shown = checked;
  }

  tell({});
  const outcome = await talkWithModel(dependencies, person, {
    instructions: [instructions, CARE, ...(isSafe ? [SAID_SAFE] : [])].join('\n\n'),
    material,
    turns: [...earlier.flatMap(asMessages), { role: 'user', content: question }],
    tools: { ...tools(toolbox), raiseConcern },
    signal: AbortSignal.any([signal, cutter.signal]),
    onText,
  });
  if (raised) return { raised };
  if ('fallback' in outcome) return { failed: outcome.fallback };
  if (forbids?.(outcome.text)) return { failed: 'failed' };
  return {
    text: outcome.text.slice(0, LONGEST_ANSWER),
    links: toolbox.links,
    proposals: toolbox.proposals,
    ...((signal.aborted || cutter.signal.aborted) && { stopped: true }),
    engine: 'model',
    fallback: null,
    kinds: [...new Set([...kinds, ...toolbox.kinds, ...earlier.flatMap((turn) => turn.kinds)])],
  };
}
