import { demo, expect, nthMail, openAs, test } from '../../support/browser.ts';
import { press } from '../../support/editor.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { zipFile } from '../../support/zip-file.ts';

const mailTo = async (request, to) => (await request.get('/__local/mail.json', { params: { to } })).json();

test('an owner moves a Mailchimp list in, and mails one tag of it', async ({ page, request }) => {
  const [tagged, other, left] = ['tagged', 'other', 'left'].map((label) => uniqueEmail(label));
  const tag = `Webinar, May ${Date.now()}`;
  const zip = await zipFile({
    'subscribed_members_export.csv': `Email Address,First Name,CONFIRM_TIME,TAGS\n${tagged},Dr Łukasz,03/04/2024,"""${tag}"""\n${other},Sam,,`,
    'unsubscribed_members_export.csv': `Email Address,TAGS\n${left},"""${tag}"""`,
  });
  const buffer = Buffer.from(await zip.arrayBuffer());
  await openAs(page, demo('owner'), '/admin/move-in?tab=list');
  await page
    .getByLabel('CSV or zip file')
    .setInputFiles({ name: 'audience.zip', mimeType: 'application/zip', buffer });
  await page.getByLabel('Yes, they agreed').check();
  await press(page, 'Check without importing');
  await expect(page.getByText('Say which figure is the month').first()).toBeVisible();
  await page.getByLabel('In this file, 03/04 is').selectOption('The 3rd of April');
  await press(page, 'Check without importing');
  await expect(page.getByRole('region', { name: 'Check and import' })).toContainText(
    /Can be emailed2.*Unsubscribed1/,
  );
  await expectAccessible(page);
  await press(page, 'Import 3 people');
  await expect(page.getByText('Import finished')).toBeVisible();

  await page.goto('/admin/broadcasts');
  await page.getByRole('link', { name: 'Write a broadcast' }).click();
  await press(page, 'Add a rule');
  await page.getByRole('combobox', { name: 'Tag', exact: true }).fill(tag);
  await page.getByLabel('Subject').fill('We have moved');
  await page.getByRole('textbox', { name: 'Message' }).pressSequentially('Hello {firstName}.');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Message' })).toContainText('Hello');
  await press(page, 'Preview');
  await press(page, 'Send Broadcast');
  await press(page, 'Send to 1 person');
  expect(await nthMail(request, tagged)).toMatchObject({
    subject: 'We have moved',
    text: expect.stringContaining('Hello Łukasz.'),
  });
  expect([await mailTo(request, other), await mailTo(request, left)]).toEqual([[], []]);

  await page.goto('/admin/leads');
  await page.getByLabel('Show').selectOption(`Tag: ${tag}`);
  await expect(page.getByRole('row', { name: '@' })).toHaveCount(2);
  await page.getByRole('row', { name: tagged }).getByRole('link').click();
  await press(page, 'Unsubscribe them');
  await press(page.getByRole('dialog'), 'Unsubscribe them');
  await expect(page.getByText('They asked for no more marketing')).toBeVisible();

  await page.goto('/admin/settings');
  await expect(page.getByRole('region', { name: 'Reaching the inbox' })).toContainText(
    /SPF Found.*DMARC To fix/,
  );
});
