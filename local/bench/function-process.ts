import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { fromRoot } from '#tooling/root.ts';
import { HOST, PROJECT_ID, urlOf, type Ports } from '../stack/ports.ts';

export type Side = 'bare' | 'built';

export const BUNDLE = fromRoot('.cache', 'bench-function');

export interface FunctionProcess {
  url: string;
  /** Milliseconds from the start of the process. */
  importedAfter: number;
  answeredAfter: number;
  peakMegabytes(): Promise<number>;
  stop(): Promise<unknown>;
}

export async function startFunction(side: Side, ports: Ports): Promise<FunctionProcess> {
  const started = performance.now();
  const child = fork(fromRoot('local/bench/serve.js'), [side, String(ports.site), `${BUNDLE}/index.js`], {
    env: {
      ...process.env,
      FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestore}`,
      FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${ports.auth}`,
      FIREBASE_CONFIG: JSON.stringify({ projectId: PROJECT_ID }),
      KOKORO_SETTINGS: '{}',
    },
  });
  const messages = on(child, 'message', { close: ['exit'] });
  async function hear(name: string): Promise<number> {
    const { value } = (await messages.next()) as { value?: [Record<string, number>] };
    if (!value) throw new Error(`The ${side} function stopped.`);
    return value[0][name] ?? NaN;
  }

  const importedAfter = await hear('importedAfter');
  await hear('listening');
  const url = urlOf(ports.site);
  await (await fetch(`${url}/api/health`, { headers: { Connection: 'close' } })).text();
  return {
    url,
    importedAfter,
    answeredAfter: performance.now() - started,
    peakMegabytes() {
      child.send('report');
      return hear('peakMegabytes');
    },
    stop() {
      child.kill();
      return once(child, 'exit');
    },
  };
}
