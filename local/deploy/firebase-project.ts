import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '#tooling/root.ts';
import { runTool } from '../run-tool.ts';
import { SetupError } from '../setup-error.ts';
import type { Settings } from './preflight.ts';

const SECRET = 'KOKORO_SETTINGS';

export interface FirebaseProject {
  /** Undefined when they cannot be read, as before the first deploy. */
  readSettings(): Promise<Settings | undefined>;
  writeSettings(settings: Settings): Promise<void>;
  ship(): Promise<void>;
}

/** A real project, reached through the Firebase CLI with whoever is signed in to it. */
export function firebaseProject(id: string): FirebaseProject {
  /** Secrets pass through pipes only, so they are in no file, no argument list and no log of ours. */
  function ask(args: string[], input = ''): Promise<{ stdout: string }> {
    const running = promisify(execFile)('firebase', [...args, '--project', id, '--non-interactive'], {
      cwd: ROOT,
    });
    running.child.stdin?.on('error', () => undefined).end(input);
    return running;
  }

  return {
    readSettings: () =>
      ask(['functions:secrets:access', SECRET])
        .then(
          ({ stdout }) =>
            JSON.parse(stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('}') + 1)) as Settings,
        )
        .catch(() => undefined),
    async writeSettings(settings) {
      await ask(
        ['functions:secrets:set', SECRET, '--data-file', '-', '--format', 'json'],
        JSON.stringify(settings),
      ).catch(({ stdout = '', stderr = '' }: { stdout?: string; stderr?: string }) => {
        throw new SetupError(
          `The settings could not be stored, so nothing was deployed.\n${(stdout + stderr).trim()}`,
        );
      });
    },
    // Never `--force`, which would delete any function or index in the project that is not ours.
    ship: () =>
      runTool(
        'firebase',
        [
          'deploy',
          '--only',
          'firestore,functions,hosting',
          '--project',
          id,
          ...(process.stdin.isTTY ? [] : ['--non-interactive']),
        ],
        { interactive: true },
      ),
  };
}
