import type { Feature } from '#platform/feature.ts';
import { journalEntries, journalSummaries } from './collections.ts';
import { listEntries } from './list-entries.ts';
import { readEntry } from './read-entry.ts';
import { deleteEntry, saveEntryRoute } from './save-entry.ts';

export const journal = {
  routes: [readEntry, listEntries, saveEntryRoute, deleteEntry],
  jobs: [],
  collections: [journalEntries, journalSummaries],
} satisfies Feature;
