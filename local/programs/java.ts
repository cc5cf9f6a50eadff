import { spawnSync } from 'node:child_process';
import { fromRoot } from '#tooling/root.ts';
import { runTool } from '../run-tool.ts';
import { SetupError } from '../setup-error.ts';
import { findOnPath } from './find-on-path.ts';

const PREFIX = fromRoot('.tools/java');
const OWN_JAVA = fromRoot('.tools/java/lib/jvm/bin/java');

function majorVersion(java: string): number {
  const { stderr } = spawnSync(java, ['-version'], { encoding: 'utf8' });
  return Number(/version "(\d+)/.exec(stderr || '')?.[1] ?? 0);
}

export async function findJava(minimum: number): Promise<string> {
  const found = ['java', OWN_JAVA].find((java) => majorVersion(java) >= minimum);
  if (found) return found;
  if (!findOnPath('micromamba')) {
    throw new SetupError(
      `The Firestore emulator needs Java ${minimum} or newer: install it from https://adoptium.net and try again.`,
    );
  }
  console.log('Installing Java into .tools/');
  await runTool('micromamba', [
    'create',
    '-y',
    '-q',
    '-p',
    PREFIX,
    '--override-channels',
    '-c',
    'conda-forge',
    'openjdk=21',
  ]);
  return OWN_JAVA;
}
