import { createHash, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { linesOf } from '#domain/coaching/agreements/template.ts';
import { agreements } from '#functions/features/coaching/agreements/collections.ts';
import { engagements } from '#functions/features/coaching/engagements/collections.ts';
import { syncPurchase } from '#functions/features/members/offers/sync-purchase.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { newCompany, newProved } from '../../support/companies.ts';
import { newEngagement } from '../../support/engagements.ts';
import { fullMail } from '../../support/full-mail.ts';
import { linkIn } from '../../support/mail-links.ts';
import { buy, order, refundPart, saleAtStripe } from '../../support/offers.ts';
import { deskOf, newPublishingWorld } from '../../support/publishing.ts';
import { bookType, standingOf, timesFor } from '../../support/sessions.ts';
import { newSponsored, pdfAt, textOfPdf } from '../../support/sponsored.ts';

/** Where each party reads the agreement of the engagement's step. */
async function partiesIn({ world, member, coach, company, step }) {
  const { id } = await step('agreement');
  const at = (path, who) => ({
    path,
    who,
    read: (as = who) => world.call(`GET ${path}`, { as }),
    async sign(name, { as = who, fingerprint } = {}) {
      fingerprint ??= (await world.call(`GET ${path}`, { as: who })).body.fingerprint ?? '';
      return world.call(`PUT ${path}/signature`, { as, body: { name, fingerprint } });
    },
  });
  return {
    client: at(`/api/agreements/${id}`, member),
    coach: at(`/api/admin/clients/${member.id}/agreements/${id}`, coach),
    async sponsor() {
      const [row] = (await company.asSponsor('GET ~/agreements')).body.items;
      return at(`/api/sponsor/companies/${company.id}/agreements/${row.id}`, company.sponsor);
    },
  };
}

const toSign = async (world, as) =>
  (await world.call('GET /api/admin/desk', { as })).body.clients.flatMap(({ needs }) =>
    needs.filter(({ kind }) => kind === 'agreement'),
  );

function editTemplate({ dependencies }) {
  const [template] = dependencies.catalogue.agreements;
  for (const wording of [template.alone, template.sponsored])
    wording.push({ type: 'paragraph', text: [{ text: 'A new clause.' }] });
}

async function copiesTo(world, { email }) {
  await world.jobs.sweep();
  return (await fullMail(email)).filter(({ subject }) => /^(Signed by|You have signed)/.test(subject));
}

test('client, coach and sponsor sign one text, which never changes, and each gets the PDF', async () => {
  const scene = await newSponsored();
  const { world, member, company, act, step } = scene;
  const { client, coach, ...others } = await partiesIn(scene);
  await act('PATCH /api/settings', { name: '**Łukasz** {coach}' });

  const draft = (await client.read()).body;
  const lines = linesOf(draft.clauses);
  expect(lines).toEqual([
    `**Łukasz** {coach} and ${scene.coach.name} meet in the orchard for A season in the orchard, from 10 June 2026 to 9 September 2026.`,
    'Ladders',
    'We share them.',
    'Sample Cider Ltd pays for them.',
  ]);
  expect(draft.fingerprint).toBe(
    createHash('sha256')
      .update([draft.title, ...lines].join('\n'))
      .digest('hex'),
  );
  expect((await company.asSponsor('GET ~/agreements')).body.items).toEqual([]);
  expect((await coach.sign('Too Soon')).status).toBe(404);
  expect((await world.call(`GET ${client.path}/pdf`, { as: member })).status).toBe(409);
  expect((await client.sign(' . ')).body.error.fields).toEqual({ name: 'Type your full name to sign' });

  expect((await client.sign('Łukasz Nguyễn')).status).toBe(200);
  expect((await step('agreement')).state).toBe('done');
  expect(await toSign(world, scene.coach)).toMatchObject([
    { reason: expect.stringContaining('Orchard agreement') },
  ]);
  const sponsor = await others.sponsor();
  const asked = (await world.mailTo(company.sponsor.email)).find(({ subject }) =>
    subject.startsWith('Please sign'),
  );
  expect(sponsor.path).toContain(linkIn(asked, '/sponsor').searchParams.get('agreement'));

  editTemplate(world);
  await act('PATCH /api/settings', { name: 'Another Name' });
  world.clock.advance(60_000);
  const replies = await Promise.all([coach.sign('Ελένη Иванова'), sponsor.sign('山田')]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(await toSign(world, scene.coach)).toEqual([]);

  const signed = (await client.read()).body;
  expect(signed).toMatchObject({ clauses: draft.clauses, fingerprint: draft.fingerprint, waitsFor: [] });
  for (const { read, path, who } of [client, coach, sponsor]) {
    expect((await read()).body).toEqual(signed);
    const pdf = await pdfAt(world, `${path}/pdf`, who);
    for (const words of [
      lines[3],
      'Łukasz',
      'Ελένη Иванова',
      '山田',
      '2026-06-10 at 09:01:00 UTC',
      draft.fingerprint,
    ])
      expect(pdf).toContain(words);
    const whole = (await copiesTo(world, who)).filter(({ subject }) => subject.startsWith('Signed by'));
    expect(whole).toHaveLength(1);
    expect(await textOfPdf(await whole[0].fetchFile())).toBe(pdf);
  }
});

test('nobody signs a text that they have not read, or signs twice, or signs for another', async () => {
  const scene = await newEngagement();
  const { world, member, owner, act } = scene;
  const { client, coach } = await partiesIn(scene);
  const { fingerprint, clauses } = (await client.read()).body;
  expect(linesOf(clauses).join()).not.toContain('pays');

  editTemplate(world);
  expect((await client.sign('Old Tab', { fingerprint })).body.error.message).toContain('has changed');
  expect((await client.sign('Stranger', { as: await world.newMember() })).status).toBe(404);
  const tabs = await Promise.all([client.sign('One Tab'), client.sign('Other Tab')]);
  expect(tabs.map(({ status }) => status)).toEqual([200, 200]);
  const { signatures } = (await client.read()).body;
  expect(signatures).toHaveLength(1);
  expect((await client.sign('Old Tab', { fingerprint })).status).toBe(409);
  expect(await copiesTo(world, member), 'to an address that is not proved').toMatchObject([
    { fetchFile: undefined },
  ]);

  for (const as of [owner, await world.newStaff('admin'), await world.newStaff('coach')])
    expect([(await coach.read(as)).status, (await coach.sign('Curious', { as })).status]).toEqual([404, 404]);
  expect((await client.read()).body.signatures).toEqual(signatures);

  // A step that was skipped, or is of another kind, has nothing to sign.
  const skipped = randomUUID();
  const added = { kind: 'agreement', subject: 'orchard-agreement', dueOn: '2026-06-20' };
  await act(`PUT ~e/steps/${skipped}`, added, scene.coach);
  await act(`PATCH ~e/steps/${skipped}`, { dueOn: null }, scene.coach);
  for (const id of [skipped, (await scene.step('form')).id])
    expect((await world.call(`GET /api/agreements/${id}`, { as: member })).status).toBe(404);
});

test('a new coach signs what the last one did not, and cannot sign over them', async () => {
  const scene = await newEngagement();
  const { world, member, owner, act } = scene;
  const { client, coach } = await partiesIn(scene);
  await client.sign('Sample Client');
  const { fingerprint } = (await client.read()).body;
  const giveTo = async (coachId) => act(`PATCH /api/admin/users/${member.id}`, { coachId }, owner);

  await giveTo(null);
  expect(await toSign(world, scene.coach)).toEqual([]);
  expect((await coach.sign('Last Coach', { fingerprint })).status).toBe(404);
  await world.jobs.sweep();
  expect(await toSign(world, owner)).toHaveLength(1);
  expect((await coach.sign('New Coach', { as: owner, fingerprint })).status).toBe(200);

  await giveTo(scene.coach.id);
  expect((await coach.sign('Last Coach')).body.error.message).toContain('New Coach has already signed');
  expect((await client.read()).body).toMatchObject({ fingerprint, waitsFor: [] });
});

test('a company signs only while it sponsors, through a sponsor that it still has, and keeps what it signed', async () => {
  const scene = await newSponsored();
  const { world, company, act, seatId } = scene;
  const { client, ...others } = await partiesIn(scene);
  await client.sign('Sample Client');
  const sponsor = await others.sponsor();
  const { fingerprint } = (await client.read()).body;

  const rival = await newCompany({ world, admin: scene.owner });
  const theirs = sponsor.path.replace(company.id, rival.id);
  expect((await sponsor.sign('Rival', { as: rival.sponsor })).status).toBe(403);
  expect((await world.call(`GET ${theirs}`, { as: rival.sponsor })).status).toBe(404);

  await act('PATCH ~e', { companyId: null }, scene.coach);
  expect((await sponsor.sign('Too Late', { fingerprint })).status).toBe(404);
  expect((await company.asSponsor('GET ~/agreements')).body.items).toEqual([]);
  expect((await client.read()).body.waitsFor).toEqual(['coach']);
  await act('PATCH ~e', { companyId: company.id }, scene.coach);

  const [named] = (await company.asStaff('GET ~')).body.sponsors;
  await company.asStaff(`DELETE ~/sponsors/${named.id}`);
  expect((await sponsor.sign('Removed', { fingerprint })).status).toBe(403);
  const next = await newProved(world);
  await company.asStaff('POST ~/sponsors', { name: next.name, email: next.email });
  expect((await sponsor.sign('Next Sponsor', { as: next, fingerprint })).status).toBe(200);

  await act(`DELETE /api/seats/${seatId}`);
  expect((await sponsor.read(next)).body.fingerprint).toBe(fingerprint);
});

test('a sponsor’s erasure leaves the agreement whole, and the client’s leaves only proof of it', async () => {
  const scene = await newSponsored();
  const { world, member, owner, company, act } = scene;
  const { client, ...others } = await partiesIn(scene);
  await client.sign('Typed Client');
  await (await others.sponsor()).sign('Typed Sponsor');
  const signed = (await client.read()).body;
  const [, reference] = /Reference: (\S+)/.exec(await pdfAt(world, `${client.path}/pdf`, member));

  for (const as of [member, company.sponsor])
    expect((await act('GET /api/account/export', undefined, as)).data.agreements).toMatchObject([
      { text: linesOf(signed.clauses), signatures: signed.signatures },
    ]);
  await act('DELETE /api/account', undefined, company.sponsor);
  await world.settle();
  expect((await client.read()).body).toEqual(signed);

  await act('DELETE /api/account');
  await world.settle();
  expect(await world.stored(agreements)).toEqual([]);
  const { items } = await act(`GET /api/admin/audit?subject=${reference}`, undefined, owner);
  expect(items.map(({ details }) => details.party).sort()).toEqual(['client', 'sponsor']);
  for (const { details } of items) expect(details.fingerprint).toBe(signed.fingerprint);
  expect(JSON.stringify(items)).not.toContain('Typed');
});

async function signWhatIsAsked(world, as) {
  const { href } = (await standingOf(world, as)).prerequisite;
  const path = `/api/agreements/${href.split('=')[1]}`;
  const { body } = await world.call(`GET ${path}`, { as });
  const signing = { name: 'Sample Buyer', fingerprint: body.fingerprint };
  expect((await world.call(`PUT ${path}/signature`, { as, body: signing })).body).toEqual({});
  expect((await world.call(`GET ${path}`, { as })).body.signatures).toHaveLength(1);
  return body;
}

test('an offer’s agreement is asked for from the moment of paying, and is signed once with its engagement', async () => {
  const world = await newBillingWorld();
  world.dependencies.catalogue.offers.find(({ offerId }) => offerId === 'guided-season').gives.agreement =
    'orchard-agreement';
  const as = await world.newMember();
  const { id, url } = await order(world, 'guided-season', { as });
  await world.submit(url, { card: 'good' });
  await syncPurchase(world.dependencies, id);
  expect(await world.stored(engagements), 'no job has run').toEqual([]);

  const [time] = await timesFor(world, as);
  expect((await bookType(world, as, 'coaching', time)).body.error.message).toContain(
    'Please sign “Orchard agreement”',
  );
  await signWhatIsAsked(world, as);
  expect((await bookType(world, as, 'coaching', time)).status).toBe(200);
  await world.settle();
  const [{ steps }] = await world.stored(engagements);
  expect(steps.find(({ kind }) => kind === 'agreement').state).toBe('done');
  expect(await world.stored(agreements)).toHaveLength(1);
});

test('a private offer asks with no engagement, stops only the member’s own new bookings, and not after a refund', async () => {
  const { world, member, coach, owner, act } = await newCoachedMember(await newBillingWorld());
  await newProved(world, member);
  const terms = { email: member.email, title: 'Three talks', price: '900', sessions: 3, validMonths: 2 };
  async function buyPackage() {
    await act('POST /api/admin/private-offers', { ...terms, agreement: 'Orchard agreement' }, owner);
    const links = (await world.mailTo(member.email)).filter(({ text }) => text.includes('/buy#'));
    return buy(world, { private: linkIn(links.at(-1), '/buy').hash.slice(1) }, { as: member });
  }
  const misnamed = await world.call('POST /api/admin/private-offers', {
    as: owner,
    body: { ...terms, agreement: 'Lease' },
  });
  expect(misnamed.body.error.fields.agreement).toContain('must be Orchard agreement');

  const { id } = await buyPackage();
  const times = await timesFor(world, member);
  expect((await bookType(world, member, 'coaching', times.at(-1))).status).toBe(409);
  const [{ start }] = await timesFor(world, member, 'survey');
  const body = { type: 'survey', start, amount: 30000, token: randomUUID() };
  expect(
    (await world.call('POST /api/sessions/checkout', { as: member, body })).body.error.message,
  ).toContain('Please sign');
  const booked = randomUUID();
  await act(`PUT ~/sessions/${booked}`, { start: times.at(-1).start }, coach);
  expect((await bookType(world, member, 'coaching', times.at(-4), { id: booked })).status).toBe(200);

  await refundPart(world, owner, saleAtStripe(world, id).paid[0], 900);
  expect((await standingOf(world, member)).prerequisite).toBeNull();
  world.clock.advance(1000);
  await buyPackage();
  const { clauses } = await signWhatIsAsked(world, member);
  expect(linesOf(clauses)[0]).toContain('for Three talks, from 10 June 2026 to 10 August 2026');
  expect((await standingOf(world, member)).prerequisite).toBeNull();
  expect(await toSign(world, coach)).toHaveLength(1);
});

test(
  'only an admin writes an agreement, and one with a slip in it is not published',
  { timeout: 120_000 },
  async () => {
    const { desk, github, ...world } = await newPublishingWorld('admin');
    const tab = await desk.start({ kind: 'agreement', title: 'Crew terms' });
    const file = 'content/agreements/crew-terms.md';
    expect((await deskOf(world, await world.newStaff('editor')).call('GET /item', { file })).status).toBe(
      403,
    );
    await tab.save((text) => `${text}{clinet} agrees.\n`);
    expect((await tab.publish()).body.error.message).toContain('{clinet} cannot be filled in');
    await tab.save((text) => text.replace('clinet', 'client'));
    expect((await tab.publish()).body).toEqual({ isCommitted: true });
    expect(github.read(file)).toContain('{client} agrees.');
  },
);
