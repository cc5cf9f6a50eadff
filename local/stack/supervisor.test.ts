import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findJava } from '../programs/java.ts';
import { findFreeSpan, urlOf } from './ports.ts';
import { createSupervisor } from './supervisor.ts';

test('a service that crashes is named, with its log', async () => {
  const logs = mkdtempSync(join(tmpdir(), 'kokoro-logs-'));
  const supervisor = createSupervisor(logs);
  onTestFinished(() => supervisor.stopAll().then(() => rmSync(logs, { recursive: true })));
  const port = await findFreeSpan();
  const server = `require('http').createServer((_, reply) => reply.end(String(process.pid))).listen(${port}, '127.0.0.1')`;
  await supervisor.start({
    name: 'The toy',
    command: process.execPath,
    args: ['-e', server],
    readyUrl: urlOf(port),
  });

  process.kill(Number(await (await fetch(urlOf(port))).text()), 'SIGKILL');
  await expect(supervisor.crash).rejects.toThrow(/^The toy stopped unexpectedly; its log is .*toy\.log\.$/);
});

test('with no Java and no way to install it, one sentence says what to do', async () => {
  vi.stubEnv('PATH', '');
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(findJava(999)).rejects.toThrow(
    /^The Firestore emulator needs Java 999 or newer: install it from .* and try again\.$/,
  );
});
