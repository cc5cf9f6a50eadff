import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '#tooling/root.ts';
import { SetupError } from './setup-error.ts';

interface Options {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Shows the output only if the tool fails. */
  quiet?: boolean;
  /** If a quiet tool's output has lines like this, they are the whole reason. */
  reasons?: RegExp;
  /** Lets it ask questions at the terminal. */
  interactive?: boolean;
}

/** Runs a program from the project's root to its end, and throws if it fails. */
export async function runTool(
  command: string,
  args: string[],
  { env, quiet, reasons, interactive, cwd = ROOT }: Options = {},
): Promise<void> {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : [interactive ? 'inherit' : 'ignore', 'inherit', 'inherit'],
  });
  const stop = (): boolean => child.kill();
  process.once('exit', stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk: Buffer) => (output += chunk.toString()));

  const [code] = (await once(child, 'close')) as [number | null];
  process.off('exit', stop);
  if (code === 0) return;
  const found = reasons && stripVTControlCharacters(output).match(reasons);
  if (found) throw new SetupError([...new Set(found)].join('\n'));
  process.stderr.write(output);
  throw new SetupError(`"${[command, ...args].join(' ')}" failed; the reason is above.`);
}
