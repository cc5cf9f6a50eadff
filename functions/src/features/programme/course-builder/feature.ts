import type { Feature } from '#platform/feature.ts';
import { courseDrafts } from './collections.ts';
import { exportMarkdown, exportPdf } from './export-draft.ts';
import { listDrafts, readDraft } from './read-drafts.ts';
import { deleteDraft, saveDraft } from './save-draft.ts';

export const courseBuilder = {
  part: 'course-builder',
  routes: [listDrafts, readDraft, saveDraft, deleteDraft, exportMarkdown, exportPdf],
  collections: [courseDrafts],
} satisfies Feature;
