import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { postReactions, postReports, posts } from './collections.ts';
import { judgePost, pinPostRoute } from './moderate.ts';
import { countReaction, reactRoute } from './react.ts';
import { listPosts, listPostsForStaff, readBoardVersion } from './read-posts.ts';
import { listReports, reportPost } from './reports.ts';
import { tellOfPost } from './tell-of-post.ts';
import { deleteOwnPost, emptyPost, writePostAsStaff, writePostRoute } from './write-post.ts';

export const community = {
  part: 'community',
  routes: [
    listPosts,
    readBoardVersion,
    writePostRoute,
    deleteOwnPost,
    reactRoute,
    reportPost,
    listPostsForStaff,
    writePostAsStaff,
    pinPostRoute,
    listReports,
    judgePost,
  ],
  jobs: [tellOfPost],
  collections: [posts, postReactions, postReports],
  personalData: [
    personal(posts, {
      find: (db, { id }) => posts.in(db).where('authorId', '==', id),
      erase: (dependencies, transaction, snapshot) =>
        emptyPost(dependencies, transaction, snapshot.id, snapshot.data()),
    }),
    personal(postReactions, {
      find: (db, { id }) => postReactions.in(db).where('memberId', '==', id),
      erase(dependencies, transaction, snapshot) {
        const { postId, reaction } = snapshot.data();
        countReaction(dependencies, transaction, postId, reaction, -1);
        transaction.delete(snapshot.ref);
      },
    }),
    personal(postReports, { find: (db, { id }) => postReports.in(db).where('memberId', '==', id) }),
  ],
  attention: [
    {
      count: ({ db }) => countOf(postReports.in(db)),
      describe: (count) => `${plural(count, 'report')} from the community to look at`,
      href: paths.adminProgrammeTab('community'),
    },
  ],
} satisfies Feature;
