import type { Feature } from '#platform/feature.ts';
import { draftStory, followStory } from './follow-story.ts';

/** It stands between coaching, where members offer their words, and publishing. Neither may import the other. */
export const stories = { routes: [draftStory], onStory: followStory } satisfies Feature;
