export { draftEntry, removeEntry } from './editing/offered-entries.ts';
