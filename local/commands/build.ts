import { buildFunction } from '#tooling/build-function.ts';
import { fromRoot } from '#tooling/root.ts';
import { buildSite } from '../build-site.ts';

export async function run(): Promise<void> {
  console.log('Building the function into functions/dist/');
  await buildFunction(fromRoot('functions/dist'));
  console.log('Building the site into dist/');
  await buildSite(fromRoot('dist'), { demo: false });
}
