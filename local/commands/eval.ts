import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { fromRoot } from '#tooling/root.ts';
import { readDotEnv } from '../settings.ts';
import { SetupError } from '../setup-error.ts';
import { runVitest } from '../suite/run-vitest.ts';

const USAGE = 'Use: npm run eval -- [--set NAME] [--misses] [--labels]';

/** `NAME-visitors.yaml` and `NAME-members.yaml` are the set NAME. */
function setsOnDisk(): string[] {
  const files = globSync(fromRoot('tests/eval/*-{visitors,members}.yaml'));
  return [...new Set(files.map((file) => basename(file).replace(/-\w+\.yaml$/, '')))].sort().concat('safety');
}

function readFlags(args: string[]): { set?: string[]; misses?: boolean; labels?: boolean } {
  const flag = { type: 'boolean' } as const;
  try {
    return parseArgs({
      args,
      options: { set: { type: 'string', multiple: true }, misses: flag, labels: flag },
    }).values;
  } catch {
    throw new SetupError(USAGE);
  }
}

/** Puts the cases in `tests/eval` to the shipped content, and to whichever engine is set up. */
export async function run(args: string[]): Promise<void> {
  const known = setsOnDisk();
  const { set: sets = known, misses = false, labels = false } = readFlags(args);
  const unknown = sets.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`"${unknown}" is not a set. Choose from: ${known.join(', ')}.`);
  // Unlike the local stack's, these may come from the shell, so that two models can be compared without editing a file.
  const settings = Object.entries({ ...readDotEnv(), ...process.env }).filter(([name]) =>
    name.startsWith('COACH_MODEL_'),
  );
  await runVitest('eval', ['--reporter=dot'], {
    env: { ...Object.fromEntries(settings), EVAL: JSON.stringify({ sets, misses, labels }) },
  });
}
