import sharp from 'sharp';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/durations.ts';
import { contentDrafts, draftPictures } from '#functions/features/publishing/editing/collections.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newPublishingWorld } from '../../support/publishing.ts';

const FROST = 'content/blog/the-frost-test.md';
const commitsBy = (github, { name }) => github.history.log().filter(({ author }) => author.name === name);

test('an article and its picture are one commit in its author’s name, though the branch moves and the button is pressed twice', async () => {
  const world = await newPublishingWorld();
  const { desk, github } = world;
  const tab = await desk.start({ kind: 'article', title: 'Working title' });
  const add = (bytes) =>
    desk.call('POST /pictures', {}, { file: tab.file, name: 'Łódź 1.JPG', bytes: bytes.toString('base64') });
  expect((await add(Buffer.from('<svg onload="go()"/>'))).status).toBe(422);
  const { name } = (
    await add(
      await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
        .jpeg()
        .toBuffer(),
    )
  ).body;
  await tab.save(
    (text) => `${text.replace('Working title', "'Café: notes [skip ci]'")}![A wall](./${name})\n`,
  );

  github.faults.before = (method) => {
    if (method !== 'PATCH') return;
    github.faults.before = undefined;
    github.editByHand(FROST, (text) => `${text}\nBy hand.\n`);
  };
  const replies = await Promise.all([tab.publish(), tab.publish()]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(commitsBy(github, world.person)).toMatchObject([{ message: `Publish ${tab.file}` }]);
  expect(github.read(tab.file)).toMatch(/publishDate: 2026-06-10\n[^]*slug: cafe-notes-skip-ci\n/);
  expect(github.read(`content/blog/${name}`)).toBeDefined();
  expect(github.read(FROST)).toContain('By hand.');
  expect([await world.stored(contentDrafts), await world.stored(draftPictures)]).toEqual([[], []]);
});

test('a file that was not changed is not committed, and a commit made meanwhile is never undone', async () => {
  const { desk, github, person } = await newPublishingWorld();
  github.editByHand(FROST, (text) => Buffer.from(`\uFEFF${text}`.replaceAll('\n', '\r\n'), 'utf16le'));
  expect((await desk.change(FROST, (text) => text)).body).toEqual({ isCommitted: false });

  const tab = await desk.open(FROST);
  await tab.save((text) => `${text}\nMine.\n`);
  github.editByHand(FROST, () => tab.committed.text.replace('March', 'April'));
  expect((await tab.publish()).body.error.message).toContain('Combine the two');
  expect(await desk.open(FROST)).toMatchObject({ outdatedBase: tab.committed.text, text: tab.text });
  expect(commitsBy(github, person)).toEqual([]);
});

test.for([
  [FROST, (text) => `${text}\n![](../images/orchard.jpg)\n`, 'has no description'],
  [FROST, (text) => `${text}\n<Callout title={process.exit()}>No</Callout>\n`, 'each value in quotes'],
  [FROST, (text) => text.replace('featured', 'slug: notes-on-figs\nfeatured'), 'already in use'],
  [
    'content/categories.yaml',
    (text) => text.replace(/Software-First Business/, 'Other'),
    'Category must be one of',
  ],
  ['content/navigation.yaml', (text) => text.replace('/pricing', '/prices'), 'there would be no page'],
  ['content/claims.yaml', (text) => text.replace('1,234', '9,999'), 'confirm that you can prove this'],
])('what would stop the build or the deploy is refused first: %s (%#)', async ([file, change, words]) => {
  const { desk, github, person } = await newPublishingWorld('admin');
  expect((await desk.change(file, change)).body.error.message).toContain(words);
  expect(commitsBy(github, person)).toEqual([]);
});

test('a failed deploy is shown and emailed once, and can be tried again; an outage loses nothing', async () => {
  const world = await newPublishingWorld();
  const { desk, github } = world;
  const tab = await desk.open(FROST);
  await tab.save((text) => `${text}\nMore.\n`);
  for (const [status, words] of [
    [500, 'Your draft is safe'],
    [401, 'renew GITHUB_TOKEN'],
  ]) {
    github.faults.status = status;
    expect((await tab.publish()).body.error.message).toContain(words);
  }
  github.faults.status = undefined;

  const ending = Promise.withResolvers();
  github.deploy = () => ending.promise;
  await tab.publish();
  expect(await desk.publications()).toMatchObject([{ title: 'The frost test', state: 'publishing' }]);
  ending.reject(new Error('npm warn\ncontent/help.yaml, line 3: "answer" is missing; add it.'));
  await github.idle();
  const reasons = ['In “Help answers”: Answer is missing; add it.'];
  expect(await desk.publications()).toMatchObject([{ state: 'failed', reasons }]);
  for (const wait of [MINUTE, HOUR]) {
    world.clock.advance(wait);
    expect(await world.mailTo(world.person.email)).toMatchObject([
      { text: expect.stringContaining(reasons[0]) },
    ]);
  }

  github.deploy = undefined;
  expect((await (await desk.open(FROST)).publish()).body).toEqual({ isCommitted: true });
  await github.idle();
  expect(await desk.publications()).toMatchObject([{ state: 'live' }]);
});

test('a scheduled draft goes out at the site’s time as it then is, unless its editor has left', async () => {
  const world = await newPublishingWorld();
  const { desk, github } = world;
  const tab = await desk.open(FROST);
  await tab.save((text) => `${text}\nFirst.\n`);
  expect((await tab.schedule('2026-06-10T09:30')).body.error.fields.at).toContain('still to come');
  await tab.schedule('2026-06-10T12:00');
  await tab.save((text) => text.replace('First.', 'Second.'));
  github.editByHand(FROST, (text) => text.replace('The frost', 'A frost'));
  const figs = await desk.open('content/blog/notes-on-figs.md');
  await figs.save((text) => `${text}\nNever.\n`);
  await figs.schedule('2026-06-11T12:00');

  const at = (moment) => (world.clock.set(moment), world.jobs.sweep());
  await at('2026-06-10T10:59:00Z');
  expect(github.read(FROST)).not.toContain('Second');
  await at('2026-06-10T11:00:00Z');
  expect(github.read(FROST)).toMatch(/A frost test[^]*Second/);

  await world.db.doc(`staff/${world.person.id}`).update({ active: false });
  await at('2026-06-12T00:00:00Z');
  expect(github.read(figs.file)).not.toContain('Never');
  expect(await world.stored(contentDrafts)).toMatchObject([
    { text: figs.text, scheduled: null, missed: [expect.stringContaining('can no longer')] },
  ]);
});

test('what is unpublished can be published again, whole, and a course and its lesson can be begun', async () => {
  const { desk, github } = await newPublishingWorld();
  for (const [file, meanwhile] of [
    [FROST, expect.stringContaining('draft: true')],
    ['content/courses/selling-the-crop/2-give-a-good-interview.md', undefined],
  ]) {
    const tab = await desk.open(file);
    await tab.unpublish();
    expect([github.read(file), (await desk.open(file)).status]).toEqual([meanwhile, 'draft']);
    await (await desk.open(file)).publish();
    expect(github.read(file)).toBe(tab.text);
  }
  expect((await (await desk.open('content/pages/home.yaml')).unpublish()).status).toBe(409);

  const fill = (text) => text.replace(/:\n/g, ': Words\n');
  const course = await desk.start({ kind: 'course', title: 'Grafting' });
  expect((await desk.change(course.file, fill)).body).toEqual({ isCommitted: true });
  const lesson = await desk.start({ kind: 'lesson', title: 'Cut', course: course.file });
  await desk.change(lesson.file, (text) => `${fill(text)}<Callout>\n\nMind your **thumb**.\n\n</Callout>\n`);
  expect(github.read('content/courses/grafting/1-cut.md')).toContain('id: grafting_cut\n');
});

test('a new price reaches Stripe when it is live, and a plan that has members cannot go', async () => {
  const world = await newPublishingWorld('admin', newBillingWorld);
  const file = 'content/plans.yaml';
  const member = await world.newMember();
  await world.db.doc(`members/${member.id}`).update({ 'membership.plan': 'kokoro' });
  const renamed = await world.desk.change(file, (text) => text.replace(/(id: |\{)kokoro\b/g, '$1estate'));
  expect(renamed.body.error.message).toContain('has 1 member');

  world.github.deploy = () => void (world.dependencies.catalogue.pricing.plans[1].price = 35_000);
  await world.desk.change(file, () => world.github.read(file).replace('price: 297', 'price: 350'));
  await world.github.idle();
  world.clock.advance(MINUTE);
  await world.jobs.sweep();
  expect(world.stripe.state.prices).toContainEqual(
    expect.objectContaining({ unit_amount: 35_000, lookup_key: 'kokoro_plan_mind_month' }),
  );
});
