import { readFile } from 'node:fs/promises';
import { goTo } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const tab = (page, name) => page.getByRole('tab', { name }).click();

test('an admin imports a file, notes and answers a lead, and exports them', async ({ page, request }) => {
  const email = uniqueEmail('imported');
  await openAs(page, demo('admin'));
  await page.getByRole('link', { name: 'Export Data' }).click();
  await tab(page, 'Import');
  const file = `Contacts\r\nWho;Email\r\n=Zoë;${email}\r\nBad;nowhere\r\n`;
  const choose = (text) =>
    page
      .getByLabel('CSV or zip file')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
  await choose(file.padEnd(20_000_001));
  await expect(page.getByText('This file is over 20 MB.')).toBeVisible();
  await choose(file);
  await page.getByLabel('Full name column').selectOption('Who');
  await press(page, 'Check without importing');
  await expect(page.getByRole('row', { name: 'Row 4' })).toContainText('valid email address');
  await expectAccessible(page);
  const seen = Promise.withResolvers();
  await page.route('**/imports/leads', (route) => seen.promise.then(() => route.continue()));
  await press(page, 'Import 1 person');
  await expect(page.getByText('Keep this page open')).toBeVisible();
  await expect(page.getByText('Nothing has changed yet')).toBeHidden();
  seen.resolve();
  await expect(page.getByRole('row', { name: email })).toContainText('Added');

  await tab(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export leads')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(`"'=Zoë",,${email}`);

  await request.post('/api/contact', { data: { name: 'Zoë', email, subject: email, message: 'A question' } });
  await page.goto('/admin');
  await page
    .getByRole('region', { name: 'Notifications' })
    .getByRole('link', { name: /enquir/ })
    .click();
  const enquiry = page.getByRole('article', { name: email });
  await enquiry.getByRole('link', { name: email }).click();
  await page.getByLabel('New note').fill('Ring on Monday');
  await press(page, 'Add note');
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText(/Ring on Monday.*Demo Admin/);
  await page.goBack();
  await press(enquiry, 'Mark as answered');
  await expect(enquiry).toHaveCount(0);
});

test('an admin imports members, and each is invited to the plan in their row', async ({ page, request }) => {
  const [named, blank, wrong] = ['named', 'blank', 'wrong'].map((label) => uniqueEmail(label));
  const file = `Name,Email,Plan\nSample A,${named}, SPIRIT path\nSample B,${blank},\nSample C,${wrong},Gold`;
  await openAs(page, demo('admin'));
  await page.getByRole('link', { name: 'Export Data' }).click();
  await tab(page, 'Import');
  await page.getByLabel('Import as').selectOption('Members');
  await page
    .getByLabel('CSV or zip file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await page.getByLabel('Plan, where the file gives none').selectOption('Mind Path');
  await page.getByLabel('Access', { exact: true }).selectOption('Granted');
  await press(page, 'Check without importing');
  await expect(page.getByRole('row', { name: wrong })).toContainText(/Refused.*plan/i);
  await press(page, 'Import 2 people');
  await expect(page.getByRole('row', { name: named })).toContainText('Added');

  await goTo(page, 'Members');
  for (const [email, plan] of [
    [named, 'Spirit Path'],
    [blank, 'Mind Path'],
  ]) {
    await page.getByPlaceholder('Search users by email...').fill(email);
    await expect(page.getByRole('row', { name: email })).toContainText(plan);
    expect(linkIn(await nthMail(request, email), '/set-password').hash).not.toBe('');
  }
});

test('an admin previews and tests a broadcast, and looks over the analytics and settings', async ({
  page,
}) => {
  await openAs(page, demo('admin'));
  await page.getByRole('link', { name: 'Send Broadcast' }).click();
  await page.getByLabel('Subject').fill('Spring news');
  await page.getByRole('textbox', { name: 'Message' }).fill('There is a new course.');
  await page.reload();
  await expect(page.getByLabel('Subject')).toHaveValue('Spring news');
  await page.getByLabel('Button text').fill('See it');
  await press(page, 'Preview');
  await expect(page.getByText('The button needs a link')).toBeVisible();
  await page.getByLabel('Button link').fill('/pricing');
  await press(page, 'Preview');
  await expect(page.getByRole('region', { name: 'Who gets it' })).toContainText(/[1-9]\d* (people|person)/);
  await expect(page.frameLocator('iframe').getByText('There is a new course')).toBeVisible();
  await press(page, 'Send me a test');
  await expect(page.getByText('Test on its way')).toBeVisible();
  // The log is read once, so the email must have gone by then.
  const mailbox = () => page.request.get('/__local/mail.json', { params: { to: 'admin@example.com' } });
  await expect.poll(async () => (await mailbox()).text()).toContain('[Test] Spring news');

  await goTo(page, 'Business', 'Analytics');
  await expect(page.getByRole('region', { name: 'Leads by source' })).toContainText('linkedin');
  await tab(page, 'Engagement');
  await expect(page.getByRole('region', { name: 'On the site' })).toContainText('Number each day');
  await page.goto('/admin/settings?tab=email');
  await page.getByLabel('Sent to').fill('admin@example.com');
  await expect(page.getByRole('row', { name: '[Test] Spring news' }).first()).toBeVisible();
  await tab(page, 'Health');
  await page.getByRole('link', { name: 'View as JSON' }).click();
  await expect(page.locator('pre')).toContainText('"database": "healthy"');
});

test('a member sends feedback, and reads the reply', async ({ page, browser, baseURL }) => {
  const title = `Sample idea ${Date.now()}`;
  await openAs(page, demo('trial'), '/feedback');
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Description').fill('A weekly summary would help.');
  await press(page, 'Send feedback');
  await expect(page.getByRole('article', { name: title })).toContainText('Open');

  const admin = await (await browser.newContext({ baseURL })).newPage();
  await openAs(admin, demo('admin'), '/admin/feedback');
  const ticket = admin.getByRole('article', { name: title });
  await press(ticket, 'Reply');
  await admin.getByLabel('Your reply').fill('It is coming.');
  await press(admin, 'Send reply');
  await press(ticket, 'Update Status');
  const colleague = await admin.context().newPage();
  await colleague.goto('/admin/feedback');
  const theirs = colleague.getByRole('article', { name: title });
  await press(theirs, 'Update Status');
  await admin.getByRole('radio', { name: 'Resolved' }).click();
  await press(admin, 'Save');
  await expect(admin.getByText('Feedback updated')).toBeVisible();

  await colleague.getByRole('radio', { name: 'Closed' }).click();
  await press(colleague, 'Save');
  await expect(colleague.getByText('Changed elsewhere to “Resolved”')).toBeVisible();
  await colleague.keyboard.press('Escape');
  await expect(theirs).toContainText('Resolved');
  await admin.context().close();
  await page.reload();
  await expect(page.getByRole('article', { name: title })).toContainText(/Resolved.*It is coming/);
});
