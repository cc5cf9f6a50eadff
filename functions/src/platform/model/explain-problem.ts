import type { Problem } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';

const EXPLANATIONS: Record<Problem, string> = {
  'key-refused': 'The provider refused the key. Check COACH_MODEL_KEY.',
  'request-refused':
    'The provider refused the request. Check COACH_MODEL_NAME and COACH_MODEL_URL, that the model supports tools, and that the account has credit.',
  unavailable: 'The provider could not be reached, was too busy, or broke off.',
  'too-slow': 'It was too slow. Raise COACH_MODEL_SECONDS, or choose a quicker model.',
  'out-of-tokens': 'It used up its tokens before it had answered. Choose a model that thinks less.',
  'wrong-shape':
    'Its reply could not be used. If that keeps happening, choose a model that supports tools and JSON schemas.',
  filtered: 'The provider’s safety filter withheld the reply.',
};

/** The function's own account has no key to check. */
const WITHOUT_A_KEY: Partial<Record<Problem, string>> = {
  'key-refused':
    'Vertex AI refused the server’s account. Deploy from your own computer, which turns Vertex AI on and gives the account its role.',
  'request-refused':
    'Vertex AI refused the request. Check that it serves this model in this location: see COACH_MODEL_NAME and COACH_MODEL_LOCATION.',
};

/** What went wrong and what to do about it, for the owner. */
export function explainProblem({ config, model }: Dependencies, problem: Problem): string {
  const isOwnAccount = model?.provider === 'vertex' && !config.COACH_MODEL_KEY;
  return (isOwnAccount ? WITHOUT_A_KEY[problem] : undefined) ?? EXPLANATIONS[problem];
}
