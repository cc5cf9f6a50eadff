import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { contentDrafts, draftPictures, offeredEntries, publications } from './collections.ts';
import { addHelpAnswer, listHelpAnswers } from './help-answers.ts';
import { listVersions, readVersion } from './history.ts';
import { addPicture, readPicture } from './pictures.ts';
import { previewItem } from './preview.ts';
import { publishNow } from './publish.ts';
import { readItem } from './read-item.ts';
import { readLibrary } from './read-library.ts';
import { discardDraft, saveDraft, startItem } from './save-draft.ts';
import { cancelSchedule, publishOnTimeJob, schedule } from './schedule.ts';
import { unpublish } from './unpublish.ts';
import { listPublications, watchDeployJob } from './watch-deploy.ts';

const collections = [contentDrafts, draftPictures, publications, offeredEntries];

export const editing = {
  routes: [
    readLibrary,
    readItem,
    startItem,
    saveDraft,
    discardDraft,
    addPicture,
    readPicture,
    previewItem,
    publishNow,
    unpublish,
    schedule,
    cancelSchedule,
    listPublications,
    listVersions,
    readVersion,
    listHelpAnswers,
    addHelpAnswer,
  ],
  jobs: [publishOnTimeJob, watchDeployJob],
  collections,
  personalData: collections.map((collection) =>
    exempt(
      collection,
      'The site’s own content. Words that a member offered for it leave when their consent does.',
    ),
  ),
  attention: [
    {
      count: ({ db }) => countOf(offeredEntries.in(db).where('state', '==', 'leaving')),
      describe: (count) =>
        `${plural(count, 'withdrawn story is', 'withdrawn stories are')} still on the site`,
      href: paths.adminContent,
    },
    {
      count: ({ db }) => countOf(publications.in(db).where('state', '==', 'failed')),
      describe: (count) => `${plural(count, 'change has', 'changes have')} not reached the site`,
      href: paths.adminContent,
    },
  ],
} satisfies Feature;
