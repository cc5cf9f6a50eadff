import { randomUUID } from 'node:crypto';
import { demo, expect, nthMail, openAs, settled, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { PASSWORD, signedInAgain, uniqueEmail } from '../../support/stack.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).click();
const card = (page, name) => page.getByRole('region', { name });

async function sign(page, name) {
  await page.getByLabel('Type your full name to sign').fill(name);
  await press(page, 'Sign the agreement');
  await expect(card(page, 'Signatures')).toContainText(name);
}

async function expectPdf(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
  expect(file.suggestedFilename()).toMatch(/\.pdf$/);
}

/** The owner coaches somebody with a seat, whose engagement has begun and whose closing step is open. */
async function setUp(request) {
  const owner = await signedInAgain(demo('owner'));
  async function call(as, line, data) {
    const [method, path] = line.split(' ');
    const headers = as && { Authorization: `Bearer ${as.token}` };
    const reply = await request.fetch(`/api${path}`, { method, data, headers });
    expect(reply.status(), await reply.text()).toBe(200);
    return reply.json();
  }
  async function arrives(email, page, line, more) {
    const token = linkIn(await nthMail(request, email), page).hash.slice(1);
    await call(undefined, line, { token, password: PASSWORD, ...more });
    return signedInAgain({ email, password: PASSWORD });
  }
  const [companyId, orderId, email, sponsorEmail] = [
    randomUUID(),
    randomUUID(),
    uniqueEmail(),
    uniqueEmail(),
  ];
  const [company, day] = [
    `/admin/companies/${companyId}`,
    (days) => new Date(Date.now() + days * 864e5).toISOString().slice(0, 10),
  ];
  const details = { name: 'Sample Mill', address: '', city: '', postalCode: '', country: 'GB', taxId: '' };
  await call(owner, `PUT ${company}`, { ...details, billingEmail: uniqueEmail() });
  const terms = {
    plan: 'heart',
    seats: 1,
    sessions: 2,
    sharing: 'each',
    months: 12,
    price: '900',
    payBy: 'invoice',
  };
  await call(owner, `PUT ${company}/orders/${orderId}`, { ...terms, startsOn: day(-1) });
  await call(owner, `POST ${company}/sponsors`, { name: 'Sample Sponsor', email: sponsorEmail });
  const sponsor = await arrives(sponsorEmail, '/set-password', 'POST /account/password/reset');
  await call(sponsor, `POST /sponsor/companies/${companyId}/invitations`, {
    orderId,
    people: `Sara Sample <${email}>`,
  });
  const client = await arrives(email, '/seat', 'POST /seat-invitations/accept', { name: 'Sara Sample' });

  const [{ id }] = (await call(owner, `GET /admin/clients?search=${email}`)).items;
  const engagement = `/admin/clients/${id}/engagements/${randomUUID()}`;
  await call(owner, `PUT ${engagement}`, { template: 'season', startsOn: day(-1), companyId });
  const [{ steps }] = (await call(client, 'GET /engagements')).engagements;
  await call(owner, `PATCH ${engagement}/steps/${steps.find(({ kind }) => kind === 'closing').id}`, {
    dueOn: day(7),
  });
  return { client: { ...client, id }, sponsor };
}

test('three parties sign, the sponsor reads what the client approves, and the client looks back', async ({
  page,
  browser,
  request,
}) => {
  test.setTimeout(150_000);
  const people = await setUp(request);
  const [coach, sponsor] = [await browser.newPage(), await browser.newPage()];

  await test.step('the client signs, and then the coach and the sponsor', async () => {
    await openAs(page, people.client, '/engagement');
    await follow(page, 'Orchard agreement');
    await expect(page.getByText('Sample Mill pays for them.')).toBeVisible();
    await expectAccessible(page);
    await sign(page, 'سارة Sample');
    await expectPdf(page);

    await openAs(coach, demo('owner'), '/admin/clients');
    await follow(coach, /Sara Sample.*Waiting for your signature/);
    await follow(coach, /Orchard agreement Waiting for your signature/);
    await sign(coach, 'Sample Coach');
    await openAs(sponsor, people.sponsor, '/sponsor');
    await follow(sponsor, /Waiting for your signature/);
    await sign(sponsor, 'Ελένη Sample');
    await expectAccessible(sponsor);
  });

  await test.step('the coach drafts the report, and the client rewords it and later withdraws it', async () => {
    await follow(coach, 'The engagement');
    await press(coach, 'Draft the report');
    await coach.getByLabel('Goals agreed').fill('Share the ladders');
    await coach.getByLabel('Progress on them').fill('Slow');
    await press(coach, 'Send for approval');
    await expect(coach.getByText('is waiting for their approval')).toBeVisible();
    await expectAccessible(coach);

    await follow(page, 'Your engagement');
    await follow(page, /draft is waiting for you/);
    await expect(page.getByLabel('Progress on them')).toHaveValue('Slow');
    await expectAccessible(page);
    await page.getByLabel('Progress on them').fill('Steady');
    await press(page, 'Approve these words');
    await page.waitForURL('/engagement');

    await follow(sponsor, 'Sample Mill');
    await follow(sponsor, 'Report: Sara Sample');
    await expect(sponsor.getByRole('main')).toContainText(/Share the ladders.*Steady/);
    await expectAccessible(sponsor);
    await expectPdf(sponsor);
    await follow(page, /the words that you approved/);
    await press(page, 'Withdraw my words');
    await page.waitForURL('/engagement');
    await sponsor.reload();
    await expect(sponsor.getByText('No goals or progress are shown')).toBeVisible();
  });

  await test.step('the closing page takes a review and a testimonial, which the owner finds as a draft', async () => {
    await follow(page, 'After the harvest');
    await page.getByRole('radio', { name: '5' }).check();
    await press(page, 'Send to my coach');
    await expect(card(page, 'After the harvest')).toContainText('Sent on');
    await press(page, 'Write a testimonial');
    await page.getByRole('textbox', { name: 'Your testimonial' }).fill('A calmer harvest');
    await page.getByLabel('Your rating').selectOption('5');
    await page.getByLabel('The name to show').fill('Sara S.');
    await expectAccessible(page);
    await press(page, 'I agree to publication');
    await expect(card(page, 'A testimonial')).toContainText('Offered');
    await expect(page.getByRole('link', { name: 'See the offer' })).toHaveAttribute(
      'href',
      '/offers/orchard-bundle',
    );
    await expectAccessible(page);

    await coach.goto('/admin/case-studies?tab=testimonials');
    await press(card(coach, 'Sara S.'), 'Open in the editor');
    await coach.waitForURL(/testimonials\.yaml/);
    await settled(coach);
    await expect(coach.getByText(/A calmer harvest|Sara S\./).first()).toBeVisible();
    await press(page, 'Withdraw consent');
    await press(page, 'Withdraw and delete');
    await expect(card(page, 'A testimonial')).toContainText('Optional');
  });
});
