import type { Fallback } from '#domain/model/engine.ts';
import { ModelFailure, type Model, type Problem, type Tokens } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { claimCall, type Asker } from './daily-limits.ts';
import { noteOutcome } from './model-status.ts';
import { readMonthOfUse, recordUse, whoIsCapped, type Audience } from './monthly-use.ts';

/** The console's test is held to the monthly cap, and to no daily limit. */
export type Caller = Asker | 'test';

export type Called<Result> = ({ result: Result } | { fallback: Fallback | null; problem?: Problem }) & {
  spent: Tokens;
};

function audienceOf(caller: Caller): Audience {
  if (caller === 'test') return 'tests';
  return 'member' in caller ? 'members' : 'visitors';
}

/**
 * The one way to an outside model: a call is allowed by the limits, made, and counted however it ends.
 * One that `signal` stopped shows nothing about whether the model works.
 */
export async function callModel<Result>(
  dependencies: Dependencies,
  caller: Caller,
  call: (model: Model, spent: Tokens) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Called<Result>> {
  const { model } = dependencies;
  const spent = { input: 0, output: 0 };
  if (!model) return { fallback: null, spent };
  const audience = audienceOf(caller);
  const capped = whoIsCapped(dependencies, (await readMonthOfUse(dependencies)).total);
  if (capped === 'everyone' || capped === audience) return { fallback: 'cap', spent };
  if (caller !== 'test' && !(await claimCall(dependencies, caller))) return { fallback: 'limit', spent };

  const outcome = await call(model, spent).then(
    (result) => ({ result, problem: null }),
    (error: unknown) => ({ problem: error instanceof ModelFailure ? error.problem : 'unavailable' }),
  );
  await Promise.all([
    recordUse(dependencies, audience, spent, outcome.problem),
    signal?.aborted ? undefined : noteOutcome(dependencies, model.name, outcome.problem),
  ]);
  return 'result' in outcome ? { result: outcome.result, spent } : { ...outcome, fallback: 'failed', spent };
}
