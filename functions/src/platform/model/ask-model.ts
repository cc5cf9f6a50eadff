import type { Fallback } from '#domain/model/engine.ts';
import type { ModelRequest } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { callModel } from './call-model.ts';
import type { Asker } from './daily-limits.ts';
import { disguiseFor } from './disguise.ts';
import { promptFor, type Briefing } from './prompt.ts';

export type { Asker };

export interface Question<Reply> extends ModelRequest<Reply>, Briefing {}

/** Asks for one whole reply in a given shape. It gives that, or the reason why the built-in coach must answer. */
export async function askModel<Reply>(
  dependencies: Dependencies,
  asker: Asker,
  { reply, long, ...briefing }: Question<Reply>,
): Promise<{ reply: Reply } | { fallback: Fallback | null }> {
  const disguise = disguiseFor(asker);
  const called = await callModel(dependencies, asker, (model, spent) =>
    model.ask({ reply, long, ...promptFor(dependencies, 'structured', disguise, briefing) }, spent),
  );
  if ('fallback' in called) return { fallback: called.fallback };
  return { reply: reply.safeParse(disguise.restore(called.result)).data ?? called.result };
}
