export { outcomeView, readOutcomes } from './read-outcomes.ts';
