import type { Feature } from '#platform/feature.ts';
import { readShare, setShare, shares } from './shares.ts';

export const sharing = { routes: [readShare, setShare], jobs: [], collections: [shares] } satisfies Feature;
