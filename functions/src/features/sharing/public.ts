export { shares, unshareParts, unshareResponse } from './shares.ts';
