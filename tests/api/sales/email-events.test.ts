import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { newSubscriber, withAdmin } from '../../support/console.ts';
import { newWorld } from '../../support/world.ts';

const [PASSWORD, SECRET] = ['a-long-sample-password', `whsec_${btoa('a sample secret of some length')}`];

async function setUp() {
  const world = await withAdmin(
    newWorld({ settings: { POSTMARK_WEBHOOK_PASSWORD: PASSWORD, RESEND_WEBHOOK_SECRET: SECRET } }),
  );
  const { email } = await newSubscriber(world);
  const at = world.clock.now().toISOString();
  const post = async (service, body, headers) =>
    (await world.call(`POST /api/email-events/${service}`, { body, headers })).status;
  return {
    world,
    email,
    consent: async () => (await world.stored(leadRecords))[0].consent,
    postmark: (event, password = PASSWORD) =>
      post(
        'postmark',
        { Email: email, BouncedAt: at, ...event },
        { Authorization: `Basic ${btoa(`any:${password}`)}` },
      ),
    resend(type, data, { secret = SECRET, signedAt = new Date() } = {}) {
      const body = JSON.stringify({
        type,
        created_at: at,
        data: { to: [`Sam <${email}>`], created_at: at, message_id: '<1@theirs.example>', ...data },
      });
      return post('resend', body, {
        'svix-id': 'msg_1',
        'svix-timestamp': String(Math.floor(signedAt / 1000)),
        'svix-signature': new Webhook(secret).sign('msg_1', signedAt, body),
      });
    },
  };
}

test('Postmark’s news needs its password, and only a hard bounce or a complaint stops marketing', async () => {
  const { world, consent, postmark } = await setUp();
  const hard = { RecordType: 'Bounce', Type: 'HardBounce' };
  expect([await postmark(hard, 'wrong'), await postmark(hard, ''), await postmark({})]).toEqual([
    403, 403, 422,
  ]);
  for (const event of [{ ...hard, Type: 'SoftBounce' }, { RecordType: 'Open' }])
    expect(await postmark(event)).toBe(200);
  expect(await consent()).toBe('subscribed');

  const [first] = (await mailLog.in(world.db).get()).docs;
  await postmark({ ...hard, Metadata: { 'Kokoro-ID': first.id } });
  expect([await consent(), (await first.ref.get()).data().outcome.bounced]).toEqual(['bounced', true]);
  await postmark({
    RecordType: 'SubscriptionChange',
    SuppressSending: true,
    SuppressionReason: 'ManualSuppression',
  });
  expect(await consent()).toBe('unsubscribed');
  await postmark({ RecordType: 'SpamComplaint', Type: 'SpamComplaint' });
  await postmark(hard);
  expect(await consent()).toBe('complained');
});

test('Resend’s news needs a fresh signature, and finds its message without our id', async () => {
  const { world, consent, resend } = await setUp();
  const hard = { bounce: { type: 'Permanent' } };
  expect(
    await resend('email.bounced', hard, { secret: `whsec_${btoa('somebody else’s'.slice(0, 12))}` }),
  ).toBe(403);
  expect(await resend('email.bounced', hard, { signedAt: new Date(Date.now() - 36e5) })).toBe(403);
  expect(await resend('email.bounced', { bounce: { type: 'Transient' } })).toBe(200);
  expect(await resend('domain.updated', { to: undefined })).toBe(200);
  await resend('email.delivered');
  expect((await world.stored(mailLog)).filter(({ outcome }) => outcome?.delivered)).toHaveLength(1);
  expect(await consent()).toBe('subscribed');
  await resend('email.bounced', hard);
  expect(await consent()).toBe('bounced');
});

test('with no secret set, neither takes any news', async () => {
  for (const service of ['postmark', 'resend'])
    expect((await newWorld().call(`POST /api/email-events/${service}`, { body: {} })).status).toBe(503);
});
