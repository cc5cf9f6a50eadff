import * as z from 'zod';
import { DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineJob, type Job } from '../jobs/job.ts';
import { formats } from './migrate.ts';

/**
 * A job that brings stored data up to date once, where a migration cannot because it takes more than one document.
 * `step` does a batch, and gives the cursor to carry on from, or nothing at the end. It must be safe to repeat.
 */
export function defineUpgrade(
  name: string,
  step: (dependencies: Dependencies, cursor: string | undefined) => Promise<string | null | void>,
): Job {
  return defineJob({
    name,
    every: DAY,
    payload: z.object({ cursor: z.string().optional() }),
    async run(dependencies, payload) {
      const marker = formats.in(dependencies.db).doc(name);
      if ((await marker.get()).exists) return;
      const cursor = await step(dependencies, payload.cursor);
      if (cursor) return { continueWith: { cursor } };
      await marker.set({ version: 1 });
    },
  });
}
