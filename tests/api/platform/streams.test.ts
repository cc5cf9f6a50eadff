import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { publicStreamApi } from '#lib/api/public-stream.ts';
import { OFFLINE } from '#lib/api/send.ts';
import { createApi } from '#platform/http/create-api.ts';
import { readStreamAddress } from '#platform/http/own-address.ts';
import { defineRoute } from '#platform/http/route.ts';
import { newWorld } from '../../support/world.ts';

const COUNT = 'POST /api/counts/{id}';
const input = { params: { id: 'a' }, body: { to: 2 } };

/** Serves one route that tells of its progress, to the browser's own client. */
async function setUp(handle, { access = 'public', projectId } = {}) {
  const { dependencies } = newWorld({ settings: { SITE_URL: 'https://www.orchard.test' } });
  const route = defineRoute({
    endpoint: COUNT,
    summary: 'Counts.',
    access,
    params: z.object({ id: z.string() }),
    body: z.object({ to: z.int() }),
    progress: z.object({ at: z.int() }),
    reply: z.object({ total: z.int() }),
    handle: (_, request) => handle(request),
  });
  const api = createApi({ ...dependencies, projectId }, [route, readStreamAddress]);
  const server = serve({ fetch: api.fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(server, 'listening');
  vi.stubGlobal('location', { origin: `http://127.0.0.1:${server.address().port}` });
  // A browser resolves an address against the page's.
  const { fetch } = globalThis;
  const network = vi.fn((url, init) => fetch(new URL(url, location.origin), init));
  vi.stubGlobal('fetch', network);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    server.close().closeAllConnections();
  });
  const post = (headers, body = input.body) =>
    api.request('/api/counts/a', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Accept: 'text/event-stream', ...headers },
      body: JSON.stringify(body),
    });
  return { api, server, network, post };
}

test('progress arrives while the handler runs, with only the fields that its schema names', async () => {
  const first = Promise.withResolvers();
  await setUp(async ({ tell, body }) => {
    tell({ at: 1, secret: 'x' });
    await first.promise;
    tell({ at: 2 });
    return { total: body.to, secret: 'x' };
  });
  const told = [];
  const reply = await publicStreamApi(COUNT, input, (progress) => first.resolve(told.push(progress)));
  expect([told, reply]).toEqual([[{ at: 1 }, { at: 2 }], { total: 2 }]);
});

test('a refusal is the same error before the stream and within it', async () => {
  const { post } = await setUp(({ tell }) => {
    tell({ at: 1 });
    throw new ApiError('conflict', 'Too late.', { to: 'Taken' });
  });
  await expect(publicStreamApi(COUNT, input, vi.fn())).rejects.toMatchObject({
    code: 'conflict',
    message: 'Too late.',
    fields: { to: 'Taken' },
  });
  await expect(publicStreamApi(COUNT, { ...input, body: {} }, vi.fn())).rejects.toMatchObject({
    code: 'invalid',
  });
  expect((await post({}, {})).status).toBe(422);
});

test('when the stream’s address cannot be reached, the plain request is made', async () => {
  const { network } = await setUp(({ tell }) => (tell({ at: 1 }), { total: 2 }));
  const reach = network.getMockImplementation();
  network.mockImplementation((url, init) =>
    init.headers.Accept ? Promise.reject(new TypeError('Failed to fetch')) : reach(url, init),
  );
  const onProgress = vi.fn();
  expect(await publicStreamApi(COUNT, input, onProgress)).toEqual({ total: 2 });
  expect(onProgress).not.toHaveBeenCalled();
});

test('a stream that is cut is a lost connection, and the handler still runs to its end', async () => {
  const [cut, ended] = [Promise.withResolvers(), Promise.withResolvers()];
  const { server } = await setUp(async ({ tell }) => {
    tell({ at: 1 });
    await cut.promise;
    for (let at = 2; at < 100; at++) tell({ at });
    ended.resolve('ended');
    return { total: 2 };
  });
  await expect(publicStreamApi(COUNT, input, () => server.closeAllConnections())).rejects.toThrow(OFFLINE);
  cut.resolve();
  expect(await ended.promise).toBe('ended');
});

test('a deployed project streams from the function’s own address, to its own pages only', async () => {
  const { api, post } = await setUp(() => ({ total: 2 }), { access: 'member', projectId: 'orchard' });
  expect(await (await api.request('/api/stream-address')).json()).toEqual({
    address: 'https://europe-west1-orchard.cloudfunctions.net/api',
  });
  const allowed = async (Origin, path = '/api/counts/a') =>
    (await api.request(path, { method: 'OPTIONS', headers: { Origin } })).headers.get(
      'Access-Control-Allow-Origin',
    );
  for (const own of ['https://www.orchard.test', 'https://orchard.web.app'])
    expect(await allowed(own)).toBe(own);
  for (const other of ['https://other.web.app', 'https://www.orchard.test.other.test', 'null'])
    expect(await allowed(other)).toBeNull();
  expect(await allowed('https://orchard.web.app', '/api/stream-address')).toBeNull();

  const refused = await post({ Origin: 'https://orchard.web.app' });
  expect([refused.status, (await refused.json()).error.code]).toEqual([401, 'unauthenticated']);
  expect(refused.headers.get('Access-Control-Allow-Origin')).toBe('https://orchard.web.app');
});

test('a stream may be read across origins, and is neither kept nor compressed on the way', async () => {
  const { post } = await setUp(() => ({ total: 2 }));
  const response = await post({ Origin: 'https://www.orchard.test' });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'access-control-allow-origin': 'https://www.orchard.test',
    'cache-control': 'no-store, no-transform',
  });
  expect(await response.text()).toBe('event: reply\ndata: {"total":2}\n\n');
});
