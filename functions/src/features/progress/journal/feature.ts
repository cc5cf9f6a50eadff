import type { Feature } from '#platform/feature.ts';
import { shownAs } from '#platform/personal-data/declare.ts';
import { addLine } from './add-line.ts';
import { journalEntries, journalSummaries } from './collections.ts';
import { listEntries } from './list-entries.ts';
import { readEntry } from './read-entry.ts';
import { deleteEntry, saveEntryRoute } from './save-entry.ts';

export const journal = {
  routes: [readEntry, listEntries, saveEntryRoute, addLine, deleteEntry],
  collections: [journalEntries, journalSummaries],
  personalData: [shownAs(journalEntries, ({ date, parts, updatedAt }) => ({ date, parts, updatedAt }))],
} satisfies Feature;
