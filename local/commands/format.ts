import { cp } from 'node:fs/promises';
import { fromRoot } from '#tooling/root.ts';
import { runTool } from '../run-tool.ts';
import { STARTER_FILES } from '../starter-files.js';

export async function run(): Promise<void> {
  for (const [name, copy] of Object.entries(STARTER_FILES)) await cp(fromRoot(name), fromRoot(copy));
  await runTool('prettier', ['--write', '--cache', '--log-level=warn', '.']);
}
