export { assessmentStates } from './collections.ts';
export { readStatuses, statusView } from './read-assessments.ts';
