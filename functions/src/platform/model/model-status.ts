import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { PROBLEMS, type Problem } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineCollection } from '../store/collection.ts';

const statusSchema = z.object({ model: z.string(), problem: z.enum(PROBLEMS).nullable() });

/** One document: how the latest call went. */
export const modelStatuses = defineCollection('modelStatus', statusSchema);

const statusOf = (db: Firestore): DocumentReference<z.output<typeof statusSchema>> =>
  modelStatuses.in(db).doc('latest');

const EXPLANATIONS: Record<Problem, string> = {
  'key-refused': 'The provider refused the key. Check COACH_MODEL_KEY.',
  'request-refused':
    'The provider refused the request. Check COACH_MODEL_NAME and COACH_MODEL_URL, and that the account has credit.',
  unavailable: 'The provider could not be reached, or was too busy.',
  'too-slow': 'It was too slow. Raise COACH_MODEL_SECONDS, or choose a quicker model.',
  'out-of-tokens': 'It used up its tokens before it had answered. Choose a model that thinks less.',
  'wrong-shape':
    'Its reply could not be used. If that keeps happening, choose a model that supports tools and JSON schemas.',
  filtered: 'The provider’s safety filter withheld the reply.',
};

async function latestProblem({ db, model }: Dependencies): Promise<Problem | null> {
  const status = model && (await statusOf(db).get()).data();
  return status && status.model === model.name ? status.problem : null;
}

/** It writes only when something changes, as one document takes about a write a second. */
export async function noteOutcome(
  dependencies: Dependencies,
  model: string,
  problem: Problem | null,
): Promise<void> {
  if ((await latestProblem(dependencies)) !== problem)
    await statusOf(dependencies.db).set({ model, problem });
}

/** Why the model's latest answer was not used, for the owner. */
export async function readModelProblem(dependencies: Dependencies): Promise<string | null> {
  const problem = await latestProblem(dependencies);
  return problem && EXPLANATIONS[problem];
}
