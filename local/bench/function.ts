import autocannon from 'autocannon';
import { buildFunction } from '#tooling/build-function.ts';
import { SetupError } from '../setup-error.ts';
import { portsFrom, urlOf, type Ports } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';
import { BUNDLE, startFunction, type Side } from './function-process.ts';
import { median } from './median.ts';

const SIDES: Side[] = ['bare', 'built'];
const STARTS = 25;
const ROUNDS = 5;
const SECONDS = 4;
const CONCURRENT = 50;

const REQUESTS = {
  'A read': { method: 'GET', path: '/api/journal/entry' },
  'A write': { method: 'PUT', path: '/api/brand/positioning', body: '{"statement":"I help."}' },
} as const;

/** The built function against the least that could do its job. The two take turns, so that drift falls on both. */
export async function benchFunction(): Promise<void> {
  await buildFunction(BUNDLE);
  await withStack(undefined, async (port) => {
    const ports = portsFrom(port);
    await compareStarts(ports);
    const tokens = await enrolMembers(ports);
    await compareLoad(ports, tokens);
    await measureMemory(ports, tokens);
  });
}

function ratioRow(figures: Record<Side, number[]>): object {
  const [bare, built] = [median(figures.bare), median(figures.built)];
  return {
    bare: Math.round(bare),
    built: Math.round(built),
    'built / bare': Number((built / bare).toFixed(2)),
  };
}

async function compareStarts(ports: Ports): Promise<void> {
  const imported: Record<Side, number[]> = { bare: [], built: [] };
  const answered: Record<Side, number[]> = { bare: [], built: [] };
  for (const side of Array.from({ length: STARTS }, () => SIDES).flat()) {
    const running = await startFunction(side, ports);
    imported[side].push(running.importedAfter);
    answered[side].push(running.answeredAfter);
    await running.stop();
  }
  console.log(`Start, in ms, the median of ${STARTS}`);
  console.table({
    'Imported (bare: the Firebase SDKs alone)': ratioRow(imported),
    'First answer': ratioRow(answered),
  });
}

/** One for each connection, so that no two writes wait for the same document. */
async function enrolMembers(ports: Ports): Promise<string[]> {
  const running = await startFunction('built', ports);
  const post = (url: string, body: object, headers = {}): Promise<Response> =>
    fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const tokens: string[] = [];
  while (tokens.length < CONCURRENT) {
    const account = {
      email: `sample-${tokens.length}@example.com`,
      password: 'a-bench-password',
      returnSecureToken: true,
    };
    const signedUp = await post(
      `${urlOf(ports.auth)}/identitytoolkit.googleapis.com/v1/accounts:signUp?key=local`,
      account,
    );
    const { idToken } = (await signedUp.json()) as { idToken: string };
    await (
      await post(`${running.url}/api/account`, { plan: 'mind' }, { Authorization: `Bearer ${idToken}` })
    ).text();
    tokens.push(idToken);
  }
  await running.stop();
  return tokens;
}

async function load(
  url: string,
  { path, ...request }: autocannon.Request,
  tokens: string[],
  duration: number,
): Promise<{ perSecond: number; p95: number }> {
  const times: number[] = [];
  const unused = [...tokens];
  const result = await autocannon({
    ...(request as object),
    url: url + (path ?? ''),
    duration,
    timeout: 60,
    connections: tokens.length,
    setupClient(client) {
      client.setHeaders({
        Authorization: `Bearer ${unused.pop() ?? ''}`,
        'Content-Type': 'application/json',
      });
      client.on('response', (_status, _bytes, time) => times.push(time));
    },
  });
  if (result.non2xx + result.errors > 0)
    throw new SetupError(`${result.non2xx + result.errors} requests to ${path} failed.`);
  return {
    perSecond: times.length / result.duration,
    p95: times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN,
  };
}

async function compareLoad(ports: Ports, tokens: string[]): Promise<void> {
  const rows: Record<string, Record<Side, number[]>> = {};
  // The first round only warms the emulators.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of round % 2 ? SIDES : SIDES.toReversed()) {
      const running = await startFunction(side, ports);
      for (const [name, request] of Object.entries(REQUESTS)) {
        await load(running.url, request, tokens.slice(0, 10), SECONDS / 2);
        const { perSecond, p95 } = await load(running.url, request, tokens.slice(0, 10), SECONDS);
        if (round === 0) continue;
        (rows[`${name}: requests a second`] ??= { bare: [], built: [] })[side].push(perSecond);
        (rows[`${name}: p95 ms`] ??= { bare: [], built: [] })[side].push(p95);
      }
      await running.stop();
    }
  }
  console.log(`Ten connections for ${SECONDS} s, the median of ${ROUNDS}`);
  console.table(Object.fromEntries(Object.entries(rows).map(([name, figures]) => [name, ratioRow(figures)])));
}

async function measureMemory(ports: Ports, tokens: string[]): Promise<void> {
  const peaks: Record<string, number> = {};
  for (const [side, path] of [
    ['bare', '/api/journal/entry'],
    ['built', '/api/journal/entry'],
    ['built', '/api/today'],
  ] as const) {
    const running = await startFunction(side, ports);
    await load(running.url, { path }, tokens, 2 * SECONDS);
    peaks[`${side}, ${path}`] = Math.round(await running.peakMegabytes());
    await running.stop();
  }
  console.log(`Peak resident memory in MB, at ${CONCURRENT} concurrent requests`);
  console.table(peaks);
}
