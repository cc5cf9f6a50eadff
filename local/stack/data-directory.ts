import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { saveAuth } from '../services/auth.ts';
import { saveFirestore } from '../services/firestore.ts';
import { SetupError } from '../setup-error.ts';
import { turnJournal } from './journal.ts';
import type { Ports } from './ports.ts';

/** Two stacks saving to one folder would overwrite each other. Returns a function that lets go. */
export function lockData(dataDirectory: string): () => void {
  mkdirSync(dataDirectory, { recursive: true });
  const lock = join(dataDirectory, 'stack.pid');
  if (existsSync(lock) && isRunning(Number(readFileSync(lock, 'utf8')))) {
    throw new SetupError(
      `Another stack is using ${dataDirectory}: stop it or set DATA_DIR (if none is running, delete ${lock}).`,
    );
  }
  writeFileSync(lock, String(process.pid));
  return () => rmSync(lock, { force: true });
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function snapshotNumbers(dataDirectory: string): number[] {
  const numbers = readdirSync(dataDirectory).map((name) => Number(/^snapshot-(\d+)$/.exec(name)?.[1]));
  return numbers.filter(Number.isInteger).sort((a, b) => a - b);
}

export function latestSnapshot(dataDirectory: string): string | undefined {
  const latest = snapshotNumbers(dataDirectory).at(-1);
  return latest === undefined ? undefined : join(dataDirectory, `snapshot-${latest}`);
}

/** A snapshot gets its name only once it is whole, so a crash while saving cannot spoil the last one. */
export async function saveSnapshot(dataDirectory: string, ports: Ports): Promise<void> {
  const unfinished = join(dataDirectory, 'saving');
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished);
  const dropJournal = turnJournal(dataDirectory);
  // Auth goes second: an account without a member mends itself at sign-in, and the reverse would not.
  await saveFirestore(ports, unfinished);
  await saveAuth(ports, unfinished);

  const older = snapshotNumbers(dataDirectory);
  await rename(unfinished, join(dataDirectory, `snapshot-${(older.at(-1) ?? 0) + 1}`));
  dropJournal();
  for (const number of older) await rm(join(dataDirectory, `snapshot-${number}`), { recursive: true });
}
