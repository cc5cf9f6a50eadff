import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { blogMoves, movedPosts } from './collections.ts';
import { fetchOldPicture } from './old-picture.ts';
import { planMove } from './plan-move.ts';
import { publishMoveJob } from './publish-job.ts';
import { publishMove, readMove } from './publish-move.ts';
import { savePosts } from './save-posts.ts';

const collections = [movedPosts, blogMoves];

export const moveIn = {
  part: 'blog',
  routes: [planMove, fetchOldPicture, savePosts, readMove, publishMove],
  jobs: [publishMoveJob],
  collections,
  personalData: collections.map((collection) =>
    exempt(
      collection,
      'Which of the site’s own files came from its old blog. No comment or reader comes with them.',
    ),
  ),
} satisfies Feature;
