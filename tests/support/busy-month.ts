import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { DEFAULT_RHYTHM } from '#domain/members/account/rhythm.ts';
import { issueLink } from '#functions/features/members/account/email-links.ts';
import { reportDelivery } from '#functions/features/sales/newsletter/results/report-delivery.ts';
import { hashId } from '#platform/hash.ts';
import { members } from '#platform/people.ts';
import { BRIEF } from './coached.ts';
import { PRAISE } from './coaching.ts';
import { newCompany } from './companies.ts';
import { moverOf } from './moving-in.ts';
import { order } from './offers.ts';
import { newPartner } from './partners.ts';
import { bookSession, newEvent, newGroup, slotsFor } from './programme.ts';
import { deskOf } from './publishing.ts';
import { addPhone } from './second-factor.ts';
import { give } from './sessions.ts';
import { uniqueEmail } from './stack.ts';
import { colleagues } from './three-sixty.ts';

/** A month in the life of the business, which gives every kind of job something to do. */
export async function busyMonth(world, runDue) {
  async function call(request, as, body) {
    const reply = await world.call(request, { as, body });
    expect(reply.body.error, request).toBeUndefined();
    return reply.body;
  }
  async function daysPass(days) {
    world.clock.advanceDays(days);
    await world.stripe.catchUp(world.api);
    await runDue();
  }
  /** Mail goes to the job driver, so the link is issued afresh here. */
  async function useLink(request, link) {
    const url = await world.db.runTransaction(async (transaction) =>
      issueLink(world.dependencies, transaction, link),
    );
    await call(request, undefined, { token: url.split('#')[1] });
  }
  async function subscriber(name) {
    const as = await world.newMember({ name, plan: 'spirit' });
    await world.submit(await world.checkout(as, { plan: 'spirit', interval: 'month' }), { card: 'good' });
    return as;
  }

  const [owner, coach] = [await world.newStaff('super_admin'), await world.newStaff('coach')];
  const [stays, regrets, leaves] = [
    await subscriber('Sample One'),
    await subscriber('Sample Two'),
    await subscriber('Sample Three'),
  ];
  const partner = await newPartner(world, owner);
  await call('POST /api/admin/codes', owner, { name: 'HALF', percent: 50, appliesTo: 'both' });
  const link = { offer: 'crew-course', code: 'half', partnerTag: partner.tag };
  await world.submit((await order(world, link)).url, { card: 'good' });
  const pauses = await world.newMember({ partnerTag: partner.tag });
  await world.submit(await world.checkout(pauses, { plan: 'mind', interval: 'month', code: 'half' }), {
    card: 'good',
  });
  const company = await newCompany({ world: { ...world, settle: () => daysPass(0) }, admin: owner });
  const seats = await company.sell({ sharing: 'pool', months: 1 });
  await company.invite(seats, stays.email, uniqueEmail());
  await company.pay(seats);
  await company.sell({ payBy: 'card' });
  const lapses = await world.newMember();
  const workshop = await newEvent(world, owner, { title: 'Pruning workshop', date: '2026-07-20' });
  for (const [offer, options] of [
    ['pruning-day'],
    ['season-of-coaching', { payBy: 'instalments' }],
    ['season-of-coaching', { payBy: 'instalments', as: leaves }],
  ])
    await world.submit((await order(world, offer, options)).url, { card: 'good' });
  await call('POST /api/account/password/forgotten', undefined, { email: lapses.email });
  const careless = await addPhone(world, await world.newMember());
  await call('POST /api/account/second-factors', careless);
  await call('POST /api/account/lost-phone', undefined, { email: careless.email });
  await daysPass(0);
  await useLink('POST /api/account/lost-phone/confirm', {
    userId: careless.id,
    email: careless.email,
    purpose: 'lost-phone',
  });
  await daysPass(0);
  await daysPass(6);
  await daysPass(2);

  await call('PUT /api/billing/pause', pauses, { months: 1 });
  const formData = { firstName: 'Sam', email: uniqueEmail(), company: 'Sample', role: 'CEO' };
  await call('POST /api/leads/capture', undefined, { leadMagnetId: 'planting-workbook', formData });
  await call('POST /api/analytics/events', undefined, {
    batchId: randomUUID(),
    sessionId: randomUUID(),
    events: [{ event: 'page_view', page: '/' }],
  });
  const [chat, say] = [randomUUID(), (text) => ({ id: randomUUID(), text })];
  await call(`POST /api/chats/${chat}/messages`, undefined, say(formData.email));
  await call(`POST /api/admin/chats/${hashId(chat)}/messages`, owner, say('Hello'));
  await call(`POST /api/chats/${chat}/messages`, undefined, say('One more question'));
  const { slots } = await call('GET /api/booking/slots');
  await call('POST /api/booking', undefined, {
    token: randomUUID(),
    start: slots[12].start,
    timeZone: 'UTC',
    name: 'Sam',
    email: formData.email,
  });

  await call(`PATCH /api/admin/users/${stays.id}`, owner, { coachId: coach.id });
  await call(
    `PUT /api/events/${await newEvent(world, owner, { date: '2026-06-22', repeat: 'monthly' })}/registration`,
    stays,
  );
  await call(`PUT /api/groups/${await newGroup(world, owner)}/membership`, regrets);
  await bookSession(world, stays, (await slotsFor(world, stays))[6]);
  await give(world, owner, stays, 1, { lastDay: '2026-07-05' });
  // One pays to book, one walks away, and one pays at an address that is never proved.
  const surveys = (await call('GET /api/booking/types/survey/slots')).slots;
  for (const [email, card] of [[uniqueEmail(), 'good'], [uniqueEmail()], [pauses.email, 'good']]) {
    const buyer = { name: 'Sam', email, timeZone: 'UTC', token: randomUUID() };
    const order = { ...buyer, type: 'survey', amount: 30000, start: surveys.pop().start };
    const { url } = await call('POST /api/booking/checkout', undefined, order);
    if (card) await world.submit(url, { card });
  }
  const startsOn = world.clock.now().toISOString().slice(0, 10);
  await call(`PUT /api/admin/clients/${stays.id}/engagements/season`, coach, {
    template: 'season',
    startsOn,
  });
  const round = randomUUID();
  await call(`PUT /api/admin/clients/${stays.id}/engagements/season/steps/${round}`, coach, {
    kind: 'feedback',
    subject: 'crew',
    dueOn: startsOn,
  });
  await call(`PUT /api/three-sixty/${round}/self`, stays, { ratings: [3, 3, 3] });
  await call(`POST /api/three-sixty/${round}/raters`, stays, { raters: colleagues('peer', 'peer', 'peer') });
  await call('POST /api/files', stays, { name: 'Abandoned.pdf', size: 1 });
  await call('POST /api/coaching/messages', stays, { id: randomUUID(), text: 'Hello' });
  await call('PUT /api/inbox/telling', stays, { tellBy: 'push' });
  await call('PUT /api/community/posts/asked', stays, { text: 'A question' });
  await call('PUT /api/community/posts/answered', regrets, { text: 'An answer', parentId: 'asked' });
  await call('PUT /api/proof/testimonial', leaves, PRAISE);
  await call('POST /api/ai-coach/plan', stays, BRIEF);
  await call('PATCH /api/practice/rhythm', stays, { ...DEFAULT_RHYTHM, remindAt: '09:30' });
  const opportunity = randomUUID();
  const posting = {
    title: 'Guests wanted',
    outlet: 'Sample Show',
    kind: 'Podcast',
    brief: 'Talk.',
    deadline: '2026-07-12',
  };
  await call(`PUT /api/admin/opportunities/${opportunity}`, owner, posting);
  await call(`PUT /api/media/opportunities/${opportunity}/application`, stays, { pitch: 'My pitch' });
  await call(`PUT /api/admin/opportunities/${opportunity}`, owner, { ...posting, deadline: '2026-07-14' });
  for (const reader of [stays, lapses]) {
    await members.in(world.db).doc(reader.id).update({ emailVerified: true });
    await call('PATCH /api/settings', reader, { notifications: { marketing: true } });
  }
  await daysPass(0);
  await call('PUT /api/admin/broadcasts/news', owner, {
    segment: 'everyone',
    subject: 'News',
    message: 'Hello.',
    buttonLink: '/pricing',
  });
  await call('POST /api/admin/broadcast-tests', owner, { subject: 'Draft', message: 'Hello.' });
  const messageId = hashId('news', stays.id);
  const news = {
    event: 'delivered',
    email: stays.email,
    messageId,
    at: world.clock.now(),
    source: 'Postmark',
  };
  await reportDelivery(world.dependencies, news);
  await daysPass(0);
  const [button] = (await call('GET /api/admin/broadcasts/news', owner)).results.links;
  await call(`GET /api/email-links/${button.id}/${messageId}`);
  await call('POST /api/billing/guarantee', regrets);
  const corrected = uniqueEmail();
  await call('POST /api/account/email', lapses, { email: corrected });
  await daysPass(0);
  await useLink('POST /api/account/email/confirm', {
    userId: lapses.id,
    email: corrected,
    purpose: 'change',
  });
  expect((await (await deskOf(world, owner).open('content/testimonials.yaml')).publish()).status).toBe(200);
  await call('DELETE /api/account', leaves);
  await call(`POST /api/admin/events/${workshop}/cancel`, owner, { reason: '', endSeries: true });
  await daysPass(0);
  const article = await deskOf(world, owner).open('content/blog/the-frost-test.md');
  await article.save((text) => `${text}\nMore.\n`);
  expect((await article.schedule('2026-06-20T09:00')).status).toBe(200);
  const mover = moverOf(world, owner);
  await mover.move([{ id: 1 }]);
  await mover.publish();
  await daysPass(0);
  await daysPass(4);
  await call(`PATCH /api/admin/staff/${coach.id}`, owner, { active: false });
  await daysPass(17);
  const { authUrl, browserKey } = await call('POST /api/polar/connect', stays, { consent: true });
  await call('POST /api/polar/callback', stays, { ...(await world.polar.allow(authUrl)), browserKey });
  await call('POST /api/polar/sync', stays);
  await call('POST /api/polar/import-historical', stays);
  await daysPass(0);
  await daysPass(10);
  // A scheduled sync that is cut off loses its turn, and leaves its days to the next sync.
  await call('POST /api/polar/sync', stays);
}
