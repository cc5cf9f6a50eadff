export { readDailyActions } from './ai-coach/read-plan.ts';
