import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { fromRoot, ROOT } from '#tooling/root.ts';
import { runTool } from './run-tool.ts';

const INPUTS = [
  '{content,domain,public,src,tooling}/**',
  'functions/src/platform/pdf/*',
  'astro.config.mjs',
  'package-lock.json',
];
const BUILDS_KEPT = 4;

export function buildSite(
  directory: string,
  { demo, root }: { demo: boolean; root?: string },
): Promise<void> {
  return runTool('astro', ['build', '--outDir', directory], {
    env: { KOKORO_DEMO: String(demo) },
    cwd: root,
    quiet: true,
  });
}

/** Each build is named after its inputs, so it is reused until they change. The demo's has the samples. */
export async function builtSite({ demo } = { demo: true }): Promise<string> {
  const directory = fromRoot('.cache', `site-${fingerprint()}${demo ? '' : '-production'}`);
  if (existsSync(directory)) return directory;

  console.log('Building the site');
  const unfinished = fromRoot('.cache', `building-${process.pid}`);
  await buildSite(unfinished, { demo });
  if (!existsSync(directory)) await rename(unfinished, directory);

  const builds = globSync(fromRoot('.cache', 'site-*')).sort(
    (a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs,
  );
  for (const old of [unfinished, ...builds.slice(BUILDS_KEPT)])
    await rm(old, { recursive: true, force: true });
  return directory;
}

function fingerprint(): string {
  // The date counts too, since an article appears on its day.
  const hash = createHash('sha256').update(new Date().toDateString());
  for (const file of globSync(INPUTS, { cwd: ROOT }).sort()) {
    if (statSync(fromRoot(file)).isFile()) hash.update(file).update(readFileSync(fromRoot(file)));
  }
  return hash.digest('hex').slice(0, 12);
}
