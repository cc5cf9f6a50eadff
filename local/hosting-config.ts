import { readFileSync } from 'node:fs';
import { fromRoot } from '#tooling/root.ts';

interface Hosting {
  redirects: { source: string; destination: string }[];
}

export const { hosting } = JSON.parse(readFileSync(fromRoot('firebase.json'), 'utf8')) as {
  hosting: Hosting;
};
