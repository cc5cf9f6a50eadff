export { readJournalSummary } from './collections.ts';
