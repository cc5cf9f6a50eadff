import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { PROBLEMS, type Problem } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineCollection } from '../store/collection.ts';
import { explainProblem } from './explain-problem.ts';

const statusSchema = z.object({ model: z.string(), problem: z.enum(PROBLEMS).nullable() });

/** One document: how the latest call went. */
export const modelStatuses = defineCollection('modelStatus', statusSchema);

const statusOf = (db: Firestore): DocumentReference<z.output<typeof statusSchema>> =>
  modelStatuses.in(db).doc('latest');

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
  return problem && explainProblem(dependencies, problem);
}
