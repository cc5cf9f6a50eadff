import type { LanguageModel } from 'ai';
import { problemOf } from './failures.ts';
import { languageModel } from './language-model.ts';
import { ModelFailure, type Link, type Tokens } from './model.ts';

/** Thinking counts against the cap. Some models refuse a high one, so it is raised only for a model that runs out. */
const TOKENS = { usual: 4000, long: 8000, forThinkers: 4 };

interface CallSettings {
  model: LanguageModel;
  maxOutputTokens: number;
  maxRetries: number;
}

/**
 * Makes one request of the model. It learns the model's habits from its refusals, and tries again for as long as
 * `mayRepeat` allows. Whatever goes wrong, it throws a `ModelFailure`.
 */
export async function learningHabits<Result>(
  { settings, habits }: Link,
  { spent, long, mayRepeat }: { spent: Tokens; long?: boolean; mayRepeat?: () => boolean },
  call: (settings: CallSettings) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const tried = { ...habits };
    try {
      return await call({
        model: await languageModel(settings, tried, spent),
        maxOutputTokens: (long ? TOKENS.long : TOKENS.usual) * (tried.thinks ? TOKENS.forThinkers : 1),
        maxRetries: 1,
      });
    } catch (error) {
      const problem = problemOf(error);
      const wantsOtherName = problem === 'request-refused' && String(error).includes('max_completion_tokens');
      if (wantsOtherName && !tried.renamesCap) habits.renamesCap = true;
      else if (problem === 'out-of-tokens' && !tried.thinks) habits.thinks = true;
      else {
        // A model that refuses the higher cap must not be sent it for ever.
        if (problem === 'request-refused') habits.thinks = false;
        throw new ModelFailure(problem);
      }
      if (mayRepeat && !mayRepeat()) throw new ModelFailure(problem);
    }
  }
}
