import { expect, test } from 'vitest';
import { matchColumns } from '#domain/consoles/users/transfer/columns.ts';
import { planImport } from '#domain/consoles/users/transfer/plan-import.ts';
import { readSheet } from '#features/consoles/users/transfer/read-sheet.ts';
import { billingAccounts } from '#functions/features/members/billing/collections.ts';
import { leadEvents, leadRecords } from '#functions/features/sales/leads/collections.ts';
import { members } from '#platform/people.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newSubscriber, withAdmin } from '../../support/console.ts';
import { uniqueEmail } from '../../support/stack.ts';

/** As the browser does it. Each result is a line of `row outcome note`. */
async function importFile(world, kind, file, options) {
  const sheet = readSheet(Buffer.from(file));
  const { batches, settled } = planImport(sheet, {
    kind,
    matching: matchColumns(sheet.headings, sheet.rows),
  });
  for (const rows of batches)
    settled.push(
      ...(await world.act(`POST /imports/${kind}`, { dryRun: false, ...options, rows })).body.results,
    );
  return settled
    .sort((a, b) => a.row - b.row)
    .map(({ row, outcome, note }) => `${row} ${outcome} ${note}`.trim());
}

test('a spreadsheet’s CSV gets a true preview, names its bad rows, and changes nothing the second time', async () => {
  const world = await withAdmin();
  const email = uniqueEmail();
  const file = [
    '\ufeffMy contacts;;;',
    'Name;E-mail;Job title;Mobile',
    `Zoë Sample;${email};Founder;07700 900123`,
    `Again;${email.toUpperCase()};;`,
    'Bad Row;not-an-address;;',
    'Short Number;short@example.com;;4.47701E+11',
  ].join('\r\n');
  const preview = await importFile(world, 'leads', file, { dryRun: true });
  expect(preview).toEqual([
    '3 added',
    '4 duplicate The same address as row 3',
    '5 refused Please enter a valid email address',
    expect.stringMatching(/^6 refused The spreadsheet has shortened/),
  ]);
  expect([await world.stored(leadRecords), await world.actions()]).toEqual([[], []]);

  expect(await importFile(world, 'leads', file)).toEqual(preview);
  const state = async () => [
    await world.stored(leadRecords),
    await world.stored(leadEvents),
    await world.actions(),
  ];
  const first = await state();
  expect(first).toMatchObject([
    [
      {
        email,
        consent: 'none',
        score: 30,
        details: { firstName: 'Zoë', lastName: 'Sample', role: 'Founder' },
      },
    ],
    [{ kind: 'import' }],
    ['leads.imported'],
  ]);
  world.clock.advanceDays(1);
  expect((await importFile(world, 'leads', file))[0]).toBe('3 unchanged');
  expect(await state()).toEqual(first);
  expect((await world.read('/overview')).totalLeads).toBe(1);
  expect(await world.mailTo(email)).toEqual([]);
  expect((await world.read('/analytics')).funnel.leads).toBe(0);
});

test('a list’s consent is taken only once the owner states it, and its leavers always are', async () => {
  const world = await withAdmin();
  const [staying, left, dead] = [uniqueEmail(), uniqueEmail(), uniqueEmail()];
  const file = `Email,Phone,Status,Created at,Tags
${staying},,active,2021-03-04,"Client,${'x'.repeat(101)}"
${left},4.47E+11,cancelled,,
${dead},,bounced,,`;
  const standings = async () => {
    const leads = await world.stored(leadRecords);
    return [staying, left, dead].map((address) => leads.find(({ email }) => email === address));
  };
  expect(await importFile(world, 'leads', file)).toEqual([
    '2 added A tag was too long, and was left out',
    '3 added Unsubscribed. Only their address was kept',
    '4 added Bounced',
  ]);
  expect((await standings()).map(({ consent }) => consent)).toEqual(['none', 'unsubscribed', 'bounced']);

  const everybody = file.replace(/4\.47E\+11,cancelled|,bounced/g, ',active');
  expect((await importFile(world, 'leads', everybody, { optedIn: true, from: 'Kit' })).slice(1)).toEqual([
    '3 unchanged Stays unsubscribed',
    '4 unchanged Stays bounced',
  ]);
  expect((await standings())[0]).toMatchObject({
    consent: 'subscribed',
    tags: ['Client'],
    consentRecord: { source: 'Kit', at: new Date('2021-03-04T12:00Z') },
  });
  world.clock.advanceDays(30);
  expect(await world.mailTo(staying)).toEqual([]);
});

test('someone who unsubscribed stays unsubscribed, as a lead and as a member', async () => {
  const world = await withAdmin();
  const { email, leave } = await newSubscriber(world);
  await leave();
  const file = `Email,Name,Marketing\n${email},Sam Sample,subscribed`;
  expect(await importFile(world, 'leads', file)).toEqual(['2 updated Stays unsubscribed']);
  expect(await importFile(world, 'members', file)).toEqual(['2 added']);
  await world.jobs.sweep();
  expect(await world.stored(leadRecords)).toMatchObject([{ consent: 'unsubscribed' }]);
  expect(await world.stored(members)).toMatchObject([{ notifications: { marketing: false } }]);
});

test('imported members are invited once, keep their Stripe customer, and are no social proof', async () => {
  const world = await withAdmin(await newBillingWorld());
  await billingAccounts
    .in(world.db)
    .doc((await world.newSubscriber()).id)
    .delete();
  world.clock.advanceDays(31);
  const [{ id: customer }] = world.stripe.state.customers;
  const [plain, paying] = [uniqueEmail(), uniqueEmail()];
  const file = [
    'First name,Surname,Email,Plan,Stripe customer ID',
    `Ann,Sample,${plain},spirit-aligned,`,
    `Bo,Sample,${paying},,${customer}`,
    `Cy,Sample,${uniqueEmail()},Gold,`,
    `Di,Sample,${world.admin.email},,`,
    `Ed,Sample,${uniqueEmail()},,cus_unknown`,
  ].join('\n');
  const preview = await importFile(world, 'members', file, { dryRun: true });
  expect(preview.map((result) => result.split(' ')[1])).toEqual([
    'added',
    'added',
    'refused',
    'refused',
    'refused',
  ]);
  expect(preview[2]).toContain('“Gold” is not a plan');
  expect(await world.stored(members)).toHaveLength(1);

  expect(await importFile(world, 'members', file)).toEqual(preview);
  expect((await importFile(world, 'members', file)).slice(0, 2)).toEqual([
    '2 unchanged A member already',
    '3 unchanged A member already',
  ]);
  expect(await world.subjectsTo({ email: plain })).toEqual([expect.stringMatching(/account is ready/)]);
  expect((await world.read('/users?search=ann+sample')).items).toMatchObject([
    { membership: { plan: 'spirit' } },
  ]);
  expect(await world.actions()).toEqual(['billing.customer-linked', 'member.enrolled', 'member.enrolled']);
  expect((await world.call('GET /api/social-proof')).body).toEqual({ items: [], joinedInLast30Days: 0 });
});

test('an export has everybody, a page at a time, and is in the audit log', async () => {
  const world = await withAdmin();
  const member = await world.newMember({ name: 'Sam Sample', phone: '07700 900123' });
  const { body } = await world.act('POST /exports', { kind: 'members' });
  expect(body.rows).toMatchObject([
    expect.arrayContaining(['Sam Sample', member.email, '+447700900123', 'trialing']),
  ]);

  await importFile(world, 'leads', Array.from({ length: 501 }, (_, index) => `${index}@b.co`).join('\n'));
  const first = (await world.act('POST /exports', { kind: 'leads' })).body;
  const second = (await world.act('POST /exports', { kind: 'leads', cursor: first.nextCursor })).body;
  const emails = [...first.rows, ...second.rows].map((row) => row[first.headings.indexOf('Email')]);
  expect([emails.length, new Set(emails).size, second.nextCursor]).toEqual([501, 501, null]);
  expect((await world.actions()).filter((action) => action.endsWith('exported'))).toEqual([
    'leads.exported',
    'members.exported',
  ]);
});
