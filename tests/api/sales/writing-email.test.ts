import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/durations.ts';
import { newMailingWorld, NEWS } from '../../support/email.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('each reader gets their own name, in both parts, with the postal address and no pixel', async () => {
  const world = await newMailingWorld();
  const names = ['Łukasz', '山田', 'سارة', "D'Arcy", undefined, '<b>Win</b> at evil.example'];
  const emails = await world.bring(...names.map((firstName) => ({ details: { firstName } })));
  const message =
    'Hello {firstName}, from **{brand}**.\n\n- One\n- <script>two</script>\n\n> Said\n\n[Write](mailto:a@example.com)';
  await world.act('PUT /broadcasts/a', { ...NEWS, message, nameFallback: 'friend' });
  await world.pass();

  const copies = emails.map((email) => world.mail.to(email)[0]);
  expect(copies.map(({ text }) => /Hello (.*?),/.exec(text)[1])).toEqual([
    ...names.slice(0, 4),
    'friend',
    'friend',
  ]);
  const [{ text, html }] = copies;
  expect(text).toContain(
    'from Sample Orchard.\n\n- One\n- <script>two</script>\n\n> Said\n\nWrite (mailto:a@example.com)',
  );
  expect(html).toContain('Hello Łukasz, from <b>Sample Orchard</b>');
  for (const part of [text, html]) expect(part).toContain('Sample Orchard Ltd, 1 Sample Street');
  expect(html).toMatch(/prefers-color-scheme:dark[^]*\[if mso\]/);
  expect(html).not.toMatch(/<script|<img/);
});

test('what would reach a reader broken is refused, with its cause', async () => {
  const world = await newMailingWorld();
  await world.bring({});
  for (const [message, cause] of [
    ['Hi *|FNAME|*', 'write {firstName}'],
    ['Hi {{ subscriber.first_name }}', 'write {firstName}'],
    ['Hi {name}', '{name} would be sent'],
    ['[Go](javascript:alert(1))', 'would not work'],
    ['[Go](//elsewhere.example)', 'would not work'],
    ['![A](https://elsewhere.example/pixel.png)', 'Picture button'],
  ])
    expect((await world.act('PUT /broadcasts/a', { ...NEWS, message })).body.error.fields.message).toContain(
      cause,
    );

  world.dependencies.catalogue.postalAddress = null;
  expect((await world.act('PUT /broadcasts/a', NEWS)).body.error.message).toMatch(
    /postal address.*Legal details/,
  );
  expect((await world.act('PUT /broadcasts/a', { ...NEWS, status: 'draft' })).status).toBe(200);
  await world.pass();
  expect(world.mail.received).toEqual([]);
});

test('a picture has one address for every reader, and a width for Outlook', async () => {
  const world = await newMailingWorld();
  expect((await world.act('POST /email-pictures', { bytes: btoa('<svg/>'), width: 10 })).status).toBe(422);
  const { path } = (await world.act('POST /email-pictures', { bytes: PNG, width: 1200 })).body;
  expect((await world.call(`GET ${path}`)).headers.get('Content-Type')).toBe('image/png');
  const emails = await world.bring({}, {});
  await world.act('PUT /broadcasts/a', { ...NEWS, message: `![A tree](${path})` });
  await world.pass();
  for (const email of emails)
    expect(world.mail.to(email)[0].html).toContain(
      `src="${world.dependencies.linkTo(path)}" alt="A tree" width="536"`,
    );
});

test('a scheduled broadcast goes at its time on the site’s clock, to whoever is there by then, unless cancelled', async () => {
  const world = await newMailingWorld();
  const schedule = (id, at) =>
    world.act(`PUT /broadcasts/${id}`, { ...NEWS, subject: id, status: 'scheduled', at });
  expect((await schedule('kept', '2026-06-10T09:30')).body.error.fields.at).toContain('still to come');
  for (const id of ['kept', 'kept', 'cancelled', 'moved'])
    expect((await schedule(id, '2026-06-10T11:00')).status).toBe(200);
  for (const id of ['cancelled', 'moved']) await world.act(`PATCH /broadcasts/${id}`, { status: 'draft' });
  await schedule('moved', '2026-06-11T11:00');
  const [email] = await world.bring({});

  await world.pass(59 * MINUTE);
  expect(world.subjects(email)).toEqual([]);
  await world.pass(MINUTE);
  expect(world.subjects(email)).toEqual(['kept']);
  await world.pass(DAY);
  expect(world.subjects(email)).toEqual(['kept', 'moved']);
  expect(await world.read('/broadcasts/kept')).toMatchObject({ status: 'sent', audience: 1 });
  expect((await world.act('PATCH /broadcasts/kept', { status: 'draft' })).status).toBe(409);
  expect((await world.act('DELETE /broadcasts/kept')).status).toBe(409);
  await world.act('DELETE /broadcasts/cancelled');
  expect((await world.read('/broadcasts')).items).toHaveLength(2);
});

test('a stale tab replaces no draft, and a changed text after a lost reply is not taken for sent', async () => {
  const world = await newMailingWorld();
  await world.bring({});
  const put = (changes) => world.act('PUT /broadcasts/a', { ...NEWS, status: 'draft', ...changes });
  await put({ revision: 0 });
  await put({ revision: 1, message: 'Mine.' });
  expect((await put({ revision: 1, message: 'Stale.' })).body.error.stored).toEqual({ revision: 2 });
  await put({ revision: 2, status: 'sending' });
  expect((await put({ status: 'sending', message: 'Changed.' })).body.error.message).toContain(
    'already gone out',
  );
});

test('no hour has more marketing than the cap, a sequence still has room, and other mail does not wait', async () => {
  const world = await newMailingWorld({ settings: { MARKETING_PER_HOUR: '10' } });
  const emails = await world.bring(...Array(20).fill({}));
  await world.newSequence('Welcome', { kind: 'tag', value: 'New' }, undefined, [0]);
  await world.act('PUT /broadcasts/a', NEWS);
  await world.pass();
  for (const email of emails.slice(0, 2)) await world.tag(email, 'New');
  await world.act('POST /test-email');
  await world.pass(59 * MINUTE);
  const sent = (subject) => world.mail.received.filter((one) => one.subject.startsWith(subject)).length;
  expect([sent('News'), sent('Welcome'), sent('A test')]).toEqual([9, 1, 1]);
  expect(await world.read('/broadcasts/a')).toMatchObject({
    status: 'sending',
    sent: 9,
    heldUntil: expect.any(String),
  });

  for (let hour = 0; hour < 4; hour++) await world.pass(HOUR + 5 * MINUTE);
  expect(emails.map((email) => world.subjects(email, 'News').length)).toEqual(Array(20).fill(1));
  expect([sent('Welcome'), (await world.read('/broadcasts/a')).status]).toEqual([2, 'sent']);
});
