import { expect, test } from 'vitest';
import { readYaml } from '#domain/publishing/edit-yaml.ts';
import { HOUR } from '#domain/time/durations.ts';
import { caseStudies } from '#functions/features/coaching/proof/collections.ts';
import { contentDrafts, offeredEntries } from '#functions/features/publishing/editing/collections.ts';
import { newCoachedMember, PRAISE, STORY } from '../../support/coaching.ts';
import { newPublishingWorld } from '../../support/publishing.ts';

const FILE = 'content/testimonials.yaml';
const QUOTE = 'Worth it';

async function newOffering() {
  const world = await newPublishingWorld();
  const scene = await newCoachedMember(world);
  const original = world.github.read(FILE);
  await scene.act('PUT /api/proof/testimonial', PRAISE);
  await world.jobs.sweep();
  return {
    ...scene,
    ...world,
    original,
    drafts: async () => (await world.stored(contentDrafts)).map(({ text }) => text).join(),
    publish: async () =>
      expect((await (await world.desk.open(FILE)).publish()).body).toEqual({ isCommitted: true }),
  };
}

test('a testimonial becomes a draft, follows its rewording, and leaves no draft when withdrawn', async () => {
  const { world, github, desk, owner, member, act, original, drafts } = await newOffering();
  expect(readYaml((await desk.open(FILE)).text).value.at(-1)).toEqual({
    quote: 'Worth it: (brand)\n- yes',
    author: 'Łucja',
    stars: 5,
    offered: expect.any(String),
  });
  await act('PUT /api/proof/testimonial', PRAISE);
  expect(
    (await world.mailTo(owner.email)).filter(({ subject }) => subject.includes('offered a')),
  ).toHaveLength(1);
  const unrated = await world.call('PUT /api/proof/testimonial', {
    as: member,
    body: { ...PRAISE, stars: 0 },
  });
  expect(unrated.body.error.fields).toEqual({ stars: 'Choose from 1 to 5 stars' });

  await act('PUT /api/proof/testimonial', { ...PRAISE, quote: 'Reworded' });
  await world.jobs.sweep();
  expect(await drafts()).toContain('Reworded');
  expect(await drafts()).not.toContain(QUOTE);

  // An editor turns it down, and the owner has second thoughts.
  await desk.call('DELETE /draft', { file: FILE, revision: (await desk.open(FILE)).revision });
  const again = (as) =>
    world.call(`POST /api/admin/stories/${member.id}/draft`, { as, body: { kind: 'testimonial' } });
  expect((await again(await world.newStaff('admin'))).status).toBe(403);
  for (let tap = 0; tap < 2; tap++) expect((await again(owner)).body).toEqual({ file: FILE });
  expect((await drafts()).match(/Reworded/g)).toHaveLength(1);

  await act('DELETE /api/proof/testimonial');
  await world.jobs.sweep();
  expect([await drafts(), github.read(FILE), (await again(owner)).status]).toEqual(['', original, 404]);
});

test(
  'a withdrawal is committed once GitHub is back, keeps an editor’s work, and cannot be undone',
  { timeout: 120_000 },
  async () => {
    const { world, github, desk, act, original, drafts, publish } = await newOffering();
    await publish();
    const published = github.read(FILE);
    expect(published).toContain(QUOTE);
    const tab = await desk.open(FILE);
    await tab.save((text) => text.replace('apples', 'damsons'));

    github.faults.status = 502;
    await act('DELETE /api/proof/testimonial');
    await world.jobs.sweep();
    expect(await drafts()).not.toContain(QUOTE);
    expect(github.read(FILE)).toBe(published);
    github.faults.status = undefined;
    world.clock.advance(HOUR);
    await world.jobs.sweep();
    expect(github.read(FILE)).toBe(original);
    expect(await world.stored(offeredEntries)).toEqual([{ state: 'withdrawn' }]);
    expect(await desk.publications()).toMatchObject([{ action: 'unpublished', by: { name: 'The site' } }]);

    const { versions } = (await desk.call('GET /versions', { file: FILE })).body;
    expect(
      (await desk.call('GET /version', { file: FILE, commit: versions[1].commit })).body.text,
    ).not.toContain(QUOTE);
    // The old tab's text is put back by somebody who chose their own version.
    expect((await desk.change(FILE, () => tab.text)).body).toEqual({ isCommitted: true });
    expect(github.read(FILE)).toBe(original.replace('apples', 'damsons'));
  },
);

test(
  'deleting the account takes a case study and a testimonial off the site',
  { timeout: 120_000 },
  async () => {
    const { world, github, desk, act, setOutcome, original, drafts, publish } = await newOffering();
    const file = 'content/case-studies.yaml';
    const before = github.read(file);
    await setOutcome({ latest: 1500 });
    await act('PUT /api/proof/case-study', {
      ...STORY,
      results: [(await act('GET /api/proof')).quotable[0].text],
    });
    await world.jobs.sweep();
    await publish();
    await (await desk.open(file)).publish();
    expect(readYaml(github.read(file)).value.at(-1)).toMatchObject({
      ...STORY,
      challenge: 'Too much to do.\n# And no (plan)',
      category: 'Mind Path',
      results: ['Monthly revenue went from £1,000 to £1,500 (self-reported)'],
    });

    await act('DELETE /api/account');
    await world.jobs.sweep();
    expect([github.read(FILE), github.read(file), await drafts()]).toEqual([original, before, '']);
  },
);

test('a case study that was pasted in by hand is still recalled by email', async () => {
  const { world, owner, member, act, drafts } = await newOffering();
  const story = { ...STORY, results: ['More'], includesHealth: false, pillar: 'mind', category: 'Mind Path' };
  const now = world.clock.now();
  await world.db
    .doc(`${caseStudies.path}/${member.id}`)
    .set({ v: 1, story, consentedAt: now, exportedAt: now });
  await act(`POST /api/admin/stories/${member.id}/draft`, { kind: 'case-study' }, owner);
  expect(await drafts()).toContain(STORY.client);
  await act('DELETE /api/proof/case-study');
  expect(
    (await world.mailTo(owner.email)).filter(({ subject }) => subject.includes('take down')),
  ).toHaveLength(1);
  expect(await drafts()).not.toContain(STORY.client);
});
