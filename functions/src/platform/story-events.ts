import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from './dependencies.ts';
import { defineJob, enqueue, type Job } from './jobs/job.ts';

const eventSchema = z.object({
  kind: z.enum(['case-study', 'testimonial']),
  memberId: z.string(),
  /** Of one wording. A change withdraws the old key and offers a new one. */
  key: z.string(),
});
export type StoryEvent = z.output<typeof eventSchema>;

/** A member offered these words for the site, or withdrew them. It runs in a job, so it must look at which is so now. */
export type StoryReaction = (dependencies: Dependencies, event: StoryEvent) => Promise<void>;

export function storyEventJob(reactions: StoryReaction[]): Job<StoryEvent> {
  return defineJob({
    name: 'story-event',
    payload: eventSchema,
    untilDone: true,
    async run(dependencies, event) {
      for (const react of reactions) await react(dependencies, event);
    },
  });
}

/** Tells every feature's `onStory`, if the transaction commits. */
export function announceStory(
  dependencies: Dependencies,
  transaction: Transaction,
  event: StoryEvent,
  at?: Date,
): void {
  enqueue(dependencies, transaction, storyEventJob([]), event, at);
}
