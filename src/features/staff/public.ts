export { saved } from './saved.ts';
export { useCoaches } from './use-coaches.ts';
