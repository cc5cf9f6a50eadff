import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { slugify } from '#domain/text/words.ts';
import { ROOT } from '#tooling/root.ts';
import { SetupError } from '../setup-error.ts';

export interface Service {
  /** As it reads in a sentence, such as "The mailbox". */
  name: string;
  command: string;
  args: string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Answers with success once the service is ready. */
  readyUrl: string;
  /** Writes to the terminal and not to a log file. */
  showOutput?: boolean;
}

export interface Supervisor {
  /** Resolves when the service is ready, to a function that stops it. */
  start(service: Service): Promise<() => Promise<void>>;
  stopAll(): Promise<void>;
  /** Rejects, with a sentence for the user, when a service ends by itself. */
  crash: Promise<never>;
}

const START_SECONDS = 180;
const STOP_SECONDS = 8;

/** Each service has its own process group, so that Ctrl-C reaches us alone and the data can be saved first. */
export function createSupervisor(logDirectory: string): Supervisor {
  mkdirSync(logDirectory, { recursive: true });
  const reaper = spawn(process.execPath, [join(import.meta.dirname, 'reaper.ts')], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const reaperEnded = ended(reaper);
  const running = new Map<ChildProcess, Promise<void>>();
  const { promise: crash, reject: reportCrash } = Promise.withResolvers<never>();
  crash.catch(() => undefined);

  async function stop(child: ChildProcess): Promise<void> {
    const exit = running.get(child);
    if (!running.delete(child)) return;
    signalGroup(child, 'SIGTERM');
    await Promise.race([exit, sleep(STOP_SECONDS * 1000, undefined, { ref: false })]);
    signalGroup(child, 'SIGKILL');
    await exit;
    reaper.stdin.write(`-${child.pid}\n`);
  }

  async function start({
    name,
    command,
    args,
    cwd = ROOT,
    env,
    readyUrl,
    showOutput,
  }: Service): Promise<() => Promise<void>> {
    const logFile = join(logDirectory, `${slugify(name.replace(/^The /, ''))}.log`);
    const hint = showOutput ? 'its last words are above' : `its log is ${relative(process.cwd(), logFile)}`;
    const output = showOutput ? 'inherit' : openSync(logFile, 'w');
    const child = spawn(command, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: true,
      stdio: ['ignore', output, output],
    });
    if (typeof output === 'number') closeSync(output);
    if (child.pid) reaper.stdin.write(`+${child.pid}\n`);

    const exit = ended(child);
    running.set(child, exit);
    void exit.then(() => {
      if (running.has(child)) reportCrash(new SetupError(`${name} stopped unexpectedly; ${hint}.`));
    });

    const deadline = Date.now() + START_SECONDS * 1000;
    while (!(await answers(readyUrl))) {
      if (!running.has(child)) throw new SetupError(`${name} was stopped before it was ready.`);
      if (Date.now() > deadline)
        throw new SetupError(`${name} did not start in ${START_SECONDS} seconds; ${hint}.`);
      await Promise.race([sleep(150), crash]);
    }
    return () => stop(child);
  }

  async function stopAll(): Promise<void> {
    await Promise.all([...running.keys()].map(stop));
    reaper.stdin.end();
    await reaperEnded;
  }

  return { start, stopAll, crash };
}

function ended(child: ChildProcess): Promise<void> {
  return new Promise((resolve) => child.once('exit', () => resolve()).once('error', () => resolve()));
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // The group has already gone.
  }
}

function answers(url: string): Promise<boolean> {
  return fetch(url, { signal: AbortSignal.timeout(30_000) }).then(
    async (response) => (await response.arrayBuffer()) && response.ok,
    () => false,
  );
}
