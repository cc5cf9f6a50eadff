import { expect, test } from 'vitest';
import { DAY, HOUR } from '#domain/time/durations.ts';
import { setConsent } from '#functions/features/sales/newsletter/consent.ts';
import { leadIdOf } from '#functions/features/sales/public.ts';
import { hashId } from '#platform/hash.ts';
import { logEntry, mailLog } from '#platform/mail/mail-log.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newMailingWorld, NEWS } from '../../support/email.ts';
import { buy } from '../../support/offers.ts';
import { uniqueEmail } from '../../support/stack.ts';

const tagged = (value) => ({ kind: 'tag', value });

test('a tag starts a sequence once, an import never does, and its goal or unsubscribing stops it', async () => {
  const world = await newMailingWorld();
  const id = await world.newSequence('Talk', tagged('Webinar, May'), tagged('Client'));
  const [stays, converts, leaves, imported] = await world.bring({}, {}, {}, { tags: ['Webinar, May'] });
  for (const email of [stays, converts, leaves]) await world.tag(email, 'webinar, MAY');
  await world.pass();
  await world.tag(converts, 'Client');
  await world.call(`POST /api/newsletter/unsubscribe?${/token=[\w.]+/.exec(world.mail.to(leaves)[0].text)}`);
  await world.pass(DAY);
  expect(world.subjects(stays)).toEqual(['Talk 0']);
  await world.pass(DAY);
  for (const isOn of [false, true]) await world.tag(stays, 'Webinar, May', isOn);
  await world.pass(DAY);

  expect([stays, converts, leaves, imported].map((email) => world.subjects(email))).toEqual([
    ['Talk 0', 'Talk 2'],
    ['Talk 0'],
    ['Talk 0'],
    [],
  ]);
  expect(await world.read(`/sequences/${id}`)).toMatchObject({
    started: 3,
    reached: 1,
    emails: [{ results: { sent: 3, unsubscribed: 1 } }, { results: { sent: 1, unsubscribed: 0 } }],
  });
});

test('a download starts its sequence once the person has confirmed, beside the follow-up', async () => {
  const world = await newMailingWorld();
  await world.newSequence('Harvest', { kind: 'download', value: 'harvest-checklist' });
  await world.newSequence('Other', { kind: 'download', value: 'stall-signs' });
  const email = uniqueEmail();
  const formData = { email, firstName: 'Sample', role: 'Grower' };
  await world.call('POST /api/leads/capture', { body: { leadMagnetId: 'harvest-checklist', formData } });
  await world.pass(DAY);
  expect(world.subjects(email)).toEqual(['Your Harvest Checklist']);
  await setConsent(world.dependencies, email, true, 'in a test');
  await world.pass();
  expect(world.subjects(email).slice(1).sort()).toEqual(['Harvest 0', 'Walk your rows']);
  await world.call('POST /api/guide-requests', { body: { guideId: 'stall-signs', name: 'Sample', email } });
  await world.pass();
  expect(world.subjects(email, /Other/)).toEqual(['Other 0']);
});

test('a trial and a purchase each start theirs, and paying stops the trial’s', async () => {
  const world = await newMailingWorld({}, newBillingWorld);
  await world.newSequence('Trial', { kind: 'trial' }, { kind: 'paying' });
  await world.newSequence(
    'Course',
    { kind: 'purchase', value: 'crew-course' },
    { kind: 'purchase', value: '*' },
  );
  const futile = { name: 'Futile', trigger: { kind: 'trial' }, goal: { kind: 'signed-up' } };
  expect((await world.act('PUT /sequences/a', futile)).body.error.fields.goal).toContain(
    'nothing would be sent',
  );
  const [pays, buys] = [await world.newMember(), await world.newMember()];
  await world.bring({ email: pays.email }, { email: buys.email });
  for (const member of [pays, buys]) await world.verify(member);
  await world.submit(await world.checkout(pays), { card: 'good' });
  await buy(world, 'crew-course', { as: buys });
  await world.pass(2 * DAY);
  expect(world.subjects(pays.email, /^(Trial|Course) \d/)).toEqual(['Trial 0']);
  expect(world.subjects(buys.email, /^(Trial|Course) \d/).sort()).toEqual([
    'Course 0',
    'Course 2',
    'Trial 0',
    'Trial 2',
  ]);
});

test('going quiet starts one, and coming back stops it', async () => {
  const world = await newMailingWorld();
  await world.newSequence('Missed', { kind: 'quiet', value: '30' }, { kind: 'active' });
  const [gone, returns] = await world.bring({}, {});
  await world.pass(29 * DAY);
  expect(world.mail.received).toEqual([]);
  await world.pass(DAY);
  await world.pass(HOUR);
  await world.call('POST /api/guide-requests', {
    body: { guideId: 'stall-signs', name: 'Sample', email: returns },
  });
  await world.pass(2 * DAY);
  expect([gone, returns].map((email) => world.subjects(email, /Missed/))).toEqual([
    ['Missed 0', 'Missed 2'],
    ['Missed 0'],
  ]);
});

test('while a sequence is off people wait, an edit repeats nothing, and deleting it ends it', async () => {
  const world = await newMailingWorld();
  const id = await world.newSequence('Talk', tagged('A'), undefined, [0, 1, 5]);
  const [email] = await world.bring({});
  await world.tag(email, 'A');
  await world.pass();
  await world.act(`PATCH /sequences/${id}`, { isOn: false });
  const edit = (revision, subject) =>
    world.act(`PUT /sequences/${id}/emails/day-0`, { ...NEWS, day: 0, subject, revision });
  expect([(await edit(1, 'Edited')).status, (await edit(1, 'Stale')).status]).toEqual([200, 409]);
  await world.pass(3 * DAY);
  expect(world.subjects(email)).toEqual(['Talk 0']);

  const { catalogue } = world.dependencies;
  const { postalAddress } = catalogue;
  catalogue.postalAddress = null;
  expect((await world.act(`PATCH /sequences/${id}`, { isOn: true })).body.error.message).toContain(
    'postal address',
  );
  catalogue.postalAddress = postalAddress;
  await world.act(`PATCH /sequences/${id}`, { isOn: true });
  await world.pass(DAY);
  await world.act(`DELETE /sequences/${id}/emails/day-0`);
  await world.act(`DELETE /sequences/${id}`);
  await world.pass(9 * DAY);
  expect(world.subjects(email)).toEqual(['Talk 0', 'Talk 1']);
  expect((await world.act('DELETE /sequences/follow-up')).body.error.message).toContain('follow-up.yaml');
});

test('people whom an earlier release left part-way through the follow-up carry on, and their old links work', async () => {
  const world = await newMailingWorld();
  const [waiting, cutOff] = await world.bring({}, {});
  const tokenOf = (email) => `${leadIdOf(email)}.${hashId('secret', 'unsubscribe')}`;
  for (const email of [waiting, cutOff])
    await world.db
      .doc(`subscriptions/${leadIdOf(email)}`)
      .set({ secret: 'secret', confirmBy: null, sent: ['welcome'], nextAt: world.clock.now(), v: 1 });
  // That release had sent this one their second email, and stopped before noting it.
  const sent = { kind: 'follow-up', to: cutOff, about: cutOff, subject: '', fate: 'sent', mailing: null };
  await mailLog
    .in(world.db)
    .doc(hashId(tokenOf(cutOff), 'second'))
    .set(logEntry(sent, world.clock.now()));

  for (const days of [0, 3]) await world.pass(days * DAY);
  expect([waiting, cutOff].map((email) => world.subjects(email))).toEqual([
    ['Look at the leaves', 'Count the fruit'],
    ['Count the fruit'],
  ]);
  expect((await world.call(`POST /api/newsletter/unsubscribe?token=${tokenOf(waiting)}`)).status).toBe(200);
});
