import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#domain/time/durations.ts';
import { leadIdOf } from '#functions/features/sales/public.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newMailingWorld, NEWS } from '../../support/email.ts';
import { buy, refundPart, saleAtStripe } from '../../support/offers.ts';

const rule = (kind, value, join) => ({ kind, value, join });
const count = async (world, rules, segment = 'everyone') =>
  (await world.act('POST /segment-counts', { segment, rules })).body.audience;

test('rules join tags, sources and stages, and those who are counted are those who are sent to', async () => {
  const world = await newMailingWorld();
  const emails = await world.bring(
    { tags: ['Client', 'Webinar, May'], source: 'LinkedIn' },
    { tags: ['client'], details: { role: 'Founder' } },
    { tags: ['Ελένη'] },
    {},
    { tags: ['Client'], consent: { state: 'unsubscribed', source: 'Mailchimp', at: null } },
  );
  const cases = [
    [[rule('tag', 'CLIENT')], [0, 1]],
    [[rule('tag', 'Client'), rule('tag', 'webinar, may')], [0]],
    [
      [rule('tag', 'Webinar, May'), rule('tag', 'ΕΛΈΝΗ', 'or')],
      [0, 2],
    ],
    [[rule('tag', 'Client', 'not')], [2, 3]],
    [
      [rule('source', 'linkedin', 'not'), rule('stage', 'warm', 'or'), rule('tag', 'Client', 'not')],
      [2, 3],
    ],
    [[rule('tag', 'Client'), rule('stage', 'cold', 'not')], [1]],
  ];
  for (const [index, [rules, expected]] of cases.entries()) {
    expect(await count(world, rules), `case ${index}`).toBe(expected.length);
    await world.act(`PUT /broadcasts/b${index}`, { ...NEWS, subject: `Case ${index}`, rules });
    await world.pass();
    expect(emails.flatMap((email, at) => world.subjects(email, `Case ${index}`).map(() => at))).toEqual(
      expected,
    );
  }
  expect((await world.act('PUT /broadcasts/c', { ...NEWS, rules: [rule('tag', ' ')] })).status).toBe(422);
});

test('plan, purchase and activity follow a member as they change', async () => {
  const world = await newMailingWorld({}, newBillingWorld);
  const as = await world.verify(await world.newMember({ plan: 'mind' }));
  await world.bring({ email: as.email }, {});
  const owner = await world.newStaff('super_admin');
  expect([await count(world, [rule('plan', 'mind')]), await count(world, [], 'trialing')]).toEqual([1, 1]);

  const { id } = await buy(world, 'crew-course', { as });
  const bought = (offer) => count(world, [rule('purchase', offer)]);
  expect([await bought('crew-course'), await bought('*'), await bought('pruning-day')]).toEqual([1, 1, 0]);
  await refundPart(world, owner, saleAtStripe(world, id).paid[0], 149);
  expect(await bought('*')).toBe(0);

  await world.pass(31 * DAY);
  expect([await count(world, [rule('plan', 'mind')]), await count(world, [], 'lapsed')]).toEqual([0, 1]);
  expect(await count(world, [rule('activity', 'quiet-30')])).toBe(2);
  await world.call('POST /api/account', { as, body: {} });
  await world.pass(DAY);
  expect(await count(world, [rule('activity', 'active-14')], 'members')).toBe(1);
});

test('a broadcast that an earlier release was sending reaches the rest of its audience', async () => {
  const world = await newMailingWorld();
  const emails = (await world.bring({}, {}, {})).sort((a, b) => leadIdOf(a).localeCompare(leadIdOf(b)));
  const absent = Object.fromEntries(
    ['traits', 'reviewAt', 'standing', 'tags'].map((name) => [name, FieldValue.delete()]),
  );
  for (const email of emails) await world.db.doc(`leads/${leadIdOf(email)}`).update(absent);
  await world.db.doc('broadcasts/old').set({
    ...{
      segment: 'leads',
      subject: 'News',
      message: '*Stars* and {braces}\nstay.',
      buttonLabel: '',
      buttonLink: '',
    },
    ...{
      status: 'paused',
      audience: 3,
      sent: 1,
      refused: 0,
      cursor: leadIdOf(emails[0]),
      run: 1,
      problem: null,
    },
    ...{ createdAt: world.clock.now(), v: 1 },
  });
  await world.act('PATCH /broadcasts/old', { status: 'sending' });
  await world.pass();
  await world.pass(MINUTE);
  expect(emails.map((email) => world.subjects(email).length)).toEqual([0, 1, 1]);
  expect(world.mail.to(emails[1])[0].text).toContain('*Stars* and {braces}\nstay.');
  expect(await world.read('/broadcasts/old')).toMatchObject({ status: 'sent', sent: 3 });
});
