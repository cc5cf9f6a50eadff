// Nothing here leaves loopback: names are looked up in a table, and the other addresses are only judged.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { connectPublicWeb, INTERNET } from './public-web.ts';

async function serve(answer) {
  const asked = [];
  const server = createServer(
    (request, response) => (asked.push(request.headers.host + request.url), answer(request, response)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, port: server.address().port };
}

test('only the public ranges count as public', async () => {
  const inner =
    '0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.9 172.16.0.1 192.168.1.1 224.0.0.1 :: ::1 ::7f00:1 ::ffff:127.0.0.1 64:ff9b::a00:1 2002:a00:1:: fd00::1 fe80::1';
  for (const address of inner.split(' ')) expect(await INTERNET.isPublic(address), address).toBe(false);
  for (const address of ['93.184.215.14', '2606:2800::1'])
    expect(await INTERNET.isPublic(address)).toBe(true);
});

test('a name that leads inside is never called, nor an address that is not of the web', async () => {
  const { asked, port } = await serve((_, response) => response.end('inside'));
  const fetchPublic = connectPublicWeb({ ...INTERNET, resolve: async () => ['127.0.0.1'] });
  for (const host of ['old.example', '127.0.0.1'])
    await expect(fetchPublic(`http://${host}:${port}/a.jpg`, 99)).rejects.toThrow('not a public address');
  for (const address of [`ftp://old.example:${port}/`, `http://sam:secret@old.example:${port}/`, 'nothing'])
    await expect(fetchPublic(address, 99)).rejects.toThrow('not a plain web address');
  expect(asked).toEqual([]);
});

test('each redirect is checked, a name is looked up once for each, and a reply has a limit', async () => {
  const { asked, port } = await serve(({ url }, response) => {
    const location = {
      '/moved': '/a.jpg',
      '/inward': `http://inner.example:${port}/secret`,
      '/loop': '/loop',
    }[url];
    response
      .writeHead(
        location ? 302 : url === '/gone' ? 404 : 200,
        location ? { location } : { 'content-type': 'image/jpeg' },
      )
      .end('picture');
  });
  // Both names lead to the one server, which counts as public only when it was asked for by the first.
  const lookups = [];
  const fetchPublic = connectPublicWeb({
    resolve: async (host) => (lookups.push(host), ['127.0.0.1']),
    isPublic: () => lookups.at(-1) === 'old.example',
  });
  const get = (path, most = 99) => fetchPublic(`http://old.example:${port}${path}`, most);

  expect(await get('/moved')).toEqual({ type: 'image/jpeg', bytes: Buffer.from('picture') });
  expect([asked, lookups.length]).toEqual([[`old.example:${port}/moved`, `old.example:${port}/a.jpg`], 2]);
  await expect(get('/inward')).rejects.toThrow('inner.example is not a public address');
  expect(asked.join()).not.toContain('secret');
  await expect(get('/loop')).rejects.toThrow('too many times');
  await expect(get('/gone')).rejects.toThrow('answered 404');
  await expect(get('/a.jpg', 3)).rejects.toMatchObject({ code: 'too_large' });
});
