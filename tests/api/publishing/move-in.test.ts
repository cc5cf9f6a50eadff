import { once } from 'node:events';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { contentDrafts, draftPictures } from '#functions/features/publishing/editing/collections.ts';
import { attachment, meta, moverOf, term, upload } from '../../support/moving-in.ts';
import { newPublishingWorld } from '../../support/publishing.ts';
import { newWorld } from '../../support/world.ts';

const photo = (background) =>
  sharp({ create: { width: 9, height: 9, channels: 3, background } })
    .jpeg()
    .toBuffer();
const shows = (name) => `<img src="${upload(name)}" alt="A wall">`;
const outcomes = (rows) => rows.map(({ outcome }) => outcome);
const fileOf = (id) => `content/blog/sample-${id}.md`;

async function movingWorld() {
  const world = await newPublishingWorld('admin');
  const mover = moverOf(world, world.person);
  async function finish() {
    for (let turns = 0; turns < 9 && (await mover.status()).latest.state === 'running'; turns++)
      await world.jobs.sweep();
    return (await mover.status()).latest;
  }
  return {
    ...world,
    mover,
    finish,
    commits: () => world.github.history.log().filter(({ message }) => message),
  };
}

test('a blog is published in one commit, without what was not public, and what was scheduled waits', async () => {
  const { mover, github, desk, finish, commits, ...world } = await movingWorld();
  const pictures = { [upload('a.jpg')]: await photo('teal'), [upload('secret.jpg')]: await photo('red') };
  const items = [
    {
      id: 1,
      title: 'The <em>first</em> &lt;img&gt; {tip}',
      content: `${shows('a.jpg')}<a href="/team/about/">Us</a> <a href="/?p=3">Secret</a>`,
      more: term('category', 'Rest') + meta('_thumbnail_id', 9),
    },
    { id: 2, type: 'page', slug: 'about', link: '/team/about/' },
    {
      id: 3,
      content: `Secret ${shows('secret.jpg')}`,
      more: `${term('category', 'Secret')}<wp:post_password>x</wp:post_password>`,
    },
    {
      id: 4,
      status: 'future',
      date: '2026-06-12 08:00:00',
      content: 'Secret until then',
      more: term('category', 'Later'),
    },
    { id: 5, type: 'page', slug: 'pricing', link: '/pricing/' },
    attachment(9, 'a.jpg'),
    ...Array.from({ length: 220 }, (_, n) => ({ id: 100 + n })),
  ];
  const { rows, run } = await mover.preview(items, { pictures });
  expect(await world.stored(contentDrafts)).toEqual([]);
  expect(rows[4]).toMatchObject({ address: '/pricing-2', clashes: ['/pricing'], redirected: ['/?p=5'] });
  expect(new Set(outcomes(await run()))).toEqual(new Set(['added']));

  const first = await desk.open(fileOf(1));
  expect(first.mistakes).toEqual({});
  expect((await first.preview()).showing.html).toMatch(/Rest[^]*The first &lt;img&gt;/);
  expect((await desk.open(fileOf(3))).caution).toMatch(/behind a password/);

  const calls = [];
  github.faults.before = (method, path) => calls.push(`${method} ${path}`);
  const files = rows.map(({ file }) => file);
  await Promise.all([mover.publish(files), mover.publish(files)]);
  expect(await finish()).toMatchObject({ state: 'done', published: 223, scheduled: 1, problems: [] });
  expect(commits()).toMatchObject([{ message: 'Publish 223 posts from the old blog' }]);
  const { items: library } = (await desk.call('GET /', {})).body;
  expect(
    library.filter(({ file, status }) => file.includes('sample-') && status === 'published'),
  ).toHaveLength(221);
  expect(calls.filter((call) => /blobs|trees$|graphql/.test(call)).length).toBeLessThan(10);

  expect(github.read(fileOf(1))).toMatch(
    /publishDate: 2020-03-05\ncategory: Rest\nauthor: Łukasz Sample\ncover: images\/photo-[^]*- \/2020\/03\/sample-1\n[^]*\[Us\]\(\/about-2\) Secret\n$/,
  );
  expect(github.read('content/pages/about-2.md')).toContain('- /team/about');
  const tree = Object.keys(github.history.treeOf(commits()[0].tree));
  expect(tree.filter((file) => /photo-|sample-[34]\./.test(file))).toHaveLength(1);
  expect(github.read('content/categories.yaml')).not.toMatch(/Secret|Later/);
  expect((await mover.status()).waiting).toMatchObject([{ file: fileOf(3), standing: 'password' }]);
  expect(await world.stored(draftPictures)).toMatchObject([{ draftFile: fileOf(3) }]);

  world.clock.advanceDays(1);
  await world.jobs.sweep();
  expect(github.read(fileOf(4))).toBeUndefined();
  world.clock.advanceDays(1);
  await world.jobs.sweep();
  expect([github.read(fileOf(4)), github.read('content/categories.yaml')].join()).toMatch(
    /2026-06-12[^]*Later/,
  );
  expect(new Set(outcomes(await mover.move(items)))).toEqual(new Set(['here']));
});

test('importing again adds missing pictures, and neither doubles, overwrites nor brings back anything', async () => {
  const { mover, desk, github, ...world } = await movingWorld();
  const items = [1, 2, 3, 4].map((id) => ({ id, content: `Words ${shows('a.jpg')}` }));
  const [one, another] = await Promise.all([mover.preview(items), mover.preview(items)]);
  const [added] = await one.run();
  expect(added.notes).toEqual([`The picture ${upload('a.jpg')} was not copied. It is not there.`]);
  expect(outcomes(await another.run())).toEqual(['here', 'here', 'here', 'here']);

  for (const id of [2, 4]) await (await desk.open(fileOf(id))).save((text) => `${text}Mine.\n`);
  await desk.call('DELETE /draft', { file: fileOf(3), revision: (await desk.open(fileOf(3))).revision });
  items[3].status = 'private';
  const pictures = { [upload('a.jpg')]: await photo('teal') };
  expect(outcomes(await mover.move(items, { pictures }))).toEqual([
    'updated',
    'here',
    'discarded',
    'updated',
  ]);
  expect(outcomes(await mover.move(items))).toEqual(['here', 'here', 'discarded', 'here']);
  const drafts = (await world.stored(contentDrafts)).toSorted((a, b) => a.file.localeCompare(b.file));
  expect(
    drafts.map(({ text, movedIn }) => [text.includes('![A wall]'), text.includes('Mine.'), movedIn.standing]),
  ).toEqual([
    [true, false, 'public'],
    [false, true, 'public'],
    [false, true, 'private'],
  ]);
  expect(outcomes(await mover.move(items, { bringsBack: true }))[2]).toBe('added');

  // As after a move that was made on the owner's own computer, and committed from there.
  github.editByHand('content/blog/the-frost-test.md', (text) =>
    text.replace('---\n', '---\nformerAddresses: /?p=7\n'),
  );
  expect((await mover.preview([{ id: 7 }, { id: 8, slug: 'the-frost-test' }])).rows).toMatchObject([
    { outcome: 'here', address: '/blog/the-frost-test' },
    { outcome: 'new', address: '/blog/the-frost-test-2' },
  ]);
});

test('publishing outlasts an outage, sends no picture twice, and leaves out a draft with a mistake', async () => {
  const { mover, desk, github, finish, commits, ...world } = await movingWorld();
  const pictures = { [upload('a.jpg')]: await photo('teal'), [upload('b.jpg')]: await photo('navy') };
  await mover.move([{ id: 1, content: shows('a.jpg') + shows('b.jpg') }, { id: 2 }], { pictures });
  await (await desk.open(fileOf(2))).save((text) => text.replace('2020-03-05', 'soon'));
  let blobs = 0;
  github.faults.before = (method, path) => {
    if (method === 'POST' && path.endsWith('/blobs') && ++blobs === 2) github.faults.status = 500;
  };
  await mover.publish([fileOf(1), fileOf(2), 'content/site.yaml']);
  expect(await finish()).toMatchObject({ state: 'running' });
  github.faults.status = undefined;
  world.clock.advance(120_000);
  expect(await finish()).toMatchObject({
    state: 'done',
    published: 1,
    problems: [expect.stringMatching(/“Sample 2” was left out/)],
  });
  expect([blobs, commits().length]).toEqual([3, 1]);
});

test('nothing is published in the name of an admin who has left', async () => {
  const { mover, commits, person, ...world } = await movingWorld();
  await mover.move([{ id: 1 }]);
  await mover.publish();
  const owner = await world.newStaff('super_admin');
  await world.call(`PATCH /api/admin/staff/${person.id}`, { as: owner, body: { active: false } });
  await world.jobs.sweep();
  expect(await moverOf(world, owner).status()).toMatchObject({
    latest: { state: 'failed' },
    waiting: [{ file: fileOf(1) }],
  });
  expect(commits()).toEqual([]);
});

test('an admin is handed a picture from the old site, and nothing else that it serves', async () => {
  const server = createServer(({ url }, response) =>
    response.writeHead(200, { 'content-type': url === '/a.jpg' ? 'image/jpeg' : 'text/html' }).end('bytes'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const world = newWorld({ network: { resolve: async () => ['127.0.0.1'], isPublic: () => true } });
  const as = await world.newStaff();
  const get = (path) =>
    world.call(`GET /api/admin/move-in/picture?address=http://old.example:${server.address().port}${path}`, {
      as,
    });
  expect(await get('/a.jpg')).toMatchObject({ status: 200, body: 'bytes' });
  expect((await get('/page')).body.error.message).toBe('It is not a picture.');
});
