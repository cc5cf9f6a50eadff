import { expect, test } from 'vitest';
import { members } from '#platform/people.ts';
import { newCoachedMember, STORY } from '../../support/coaching.ts';
import { newEngagement } from '../../support/engagements.ts';
import { checkIn, finishToday } from '../../support/practice.ts';

async function withResults() {
  const scene = await newCoachedMember();
  const { world, member, setOutcome, assess } = scene;
  await assess('brand', 0);
  for (const level of [2, 2, 2, 4, 4, 4]) {
    await checkIn(world, member, level);
    if (level === 4) await finishToday(world, member);
    world.clock.advanceDays(1);
  }
  await assess('brand', -1);
  await setOutcome({ latest: 1500 });
  await setOutcome({ name: 'Weight', category: 'Health', unit: 'kg', baseline: 90, target: 80, latest: 87 });
  return scene;
}

const mailAbout = async (world, { email }, words) =>
  (await world.mailTo(email)).filter(({ subject }) => subject.includes(words));

test('with no results there is no claimed return', async () => {
  const { act, setOutcome } = await newCoachedMember();
  await setOutcome();
  expect(await act('GET /api/proof')).toMatchObject({
    feesPaid: 0,
    rows: [{ baseline: '£1,000', now: null }],
    verdict: expect.stringContaining('claims no return'),
    quotable: [],
  });
  await setOutcome({ latest: 900 });
  expect((await act('GET /api/proof')).verdict).toContain('claims no financial return');
});

test('the report sets baseline against now, says where each figure came from, and is a PDF too', async () => {
  const { act } = await withResults();
  const { rows } = await act('GET /api/proof');
  expect(
    rows.map((row) => [row.label, row.baseline, row.now, row.direction, row.source].join(' | ')),
  ).toEqual([
    'Monthly revenue | £1,000 | £1,500 | better | Self-reported',
    'Weight | 90 kg | 87 kg | better | Self-reported',
    'Brand score | 0 out of 100 | 100 out of 100 | better | Self-reported',
    'Days of practice finished | 0 out of 3 | 3 out of 3 | better | Ticked in the app',
    'Sleep | 2 out of 5 | 4 out of 5 | better | Self-reported',
    'Energy | 2 out of 5 | 4 out of 5 | better | Self-reported',
    'Stress | 3 out of 5 | 3 out of 5 | level | Self-reported',
  ]);
  expect(await act('GET /api/proof/pdf')).toMatch(/^%PDF-/);
});

test('it is emailed once on day 25 and once on day 90, with no health figures', async () => {
  const { world, member } = await withResults();
  await members.in(world.db).doc(member.id).update({ emailVerified: true });
  const counts = [];
  for (const days of [17, 1, 1, 63, 1, 1]) {
    world.clock.advanceDays(days);
    counts.push((await mailAbout(world, member, 'proof of progress')).length);
  }
  expect(counts).toEqual([0, 1, 1, 1, 2, 2]);
  for (const { text } of await mailAbout(world, member, 'proof of progress')) {
    expect(text).toContain('Monthly revenue: from £1,000 to £1,500 (self-reported)');
    expect(text).not.toMatch(/Weight|Sleep|Energy|out of 5/);
  }
});

test('a case study quotes only true results, and the owner has it only while there is consent', async () => {
  const { world, owner, member, act } = await withResults();
  const listed = async () => (await act('GET /api/admin/case-studies', undefined, owner)).items;
  const offer = async (changes) =>
    (await world.call('PUT /api/proof/case-study', { as: member, body: { ...STORY, ...changes } })).status;

  const [revenue, weight] = (await act('GET /api/proof')).quotable.map(({ text }) => text);
  expect(await offer({ results: ['Revenue tripled'] })).toBe(409);
  expect(await offer({ results: [revenue, weight] })).toBe(422);
  expect(await offer({ results: [revenue, weight], includesHealth: true })).toBe(200);
  expect(await offer({ results: [revenue] })).toBe(200);
  expect(await listed()).toMatchObject([{ story: { ...STORY, results: [revenue], includesHealth: false } }]);
  await act('DELETE /api/proof/case-study');
  expect(await listed()).toEqual([]);
});

test('the closing step opens at its time, leads to the next offer, and is done when its review is sent', async () => {
  const { world, member, act, step, daysPass, fillIn } = await newEngagement();
  const { id } = await step('closing');
  const statusOf = async (which, as = member) =>
    (await world.call(`GET /api/closings/${which}`, { as })).status;
  expect(await statusOf(id)).toBe(404);
  await daysPass(85);
  expect([await statusOf((await step('form')).id), await statusOf(id, await world.newMember())]).toEqual([
    404, 404,
  ]);
  expect(await act(`GET /api/closings/${id}`)).toMatchObject({
    engagement: 'A season in the orchard',
    nextOffer: { href: '/offers/orchard-bundle', price: expect.stringContaining('£') },
  });
  await fillIn(id, { hope: '5' });
  expect((await step('closing')).state).toBe('done');
  world.dependencies.catalogue.offers = [];
  expect((await act(`GET /api/closings/${id}`)).nextOffer).toBeNull();
});
