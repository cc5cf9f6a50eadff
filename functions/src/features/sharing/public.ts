export { JOURNAL, shares, unshare } from './shares.ts';
