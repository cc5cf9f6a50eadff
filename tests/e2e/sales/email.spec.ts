import { demo, expect, nthMail, openAs, test } from '../../support/browser.ts';
import { addressOf, press } from '../../support/editor.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';

test('an admin tags a subscriber, writes an email, and mails that tag', async ({ page, request }) => {
  const [email, tag] = [uniqueEmail('reader'), `Webinar, Łódź ${Date.now()}`];
  await request.post('/api/newsletter', { data: { email } });
  await request.post(
    `/api/newsletter/confirm${linkIn(await nthMail(request, email), '/newsletter/confirm').search}`,
  );
  await nthMail(request, email, 2);

  await openAs(page, demo('admin'), '/admin/leads');
  await page.getByLabel('Email, name or company').fill(email);
  await page.getByRole('link', { name: email }).click();
  await page.getByLabel('New tag').fill(tag);
  await press(page, 'Add tag');
  await expect(page.getByRole('list', { name: 'Tags' })).toHaveText(tag);

  await page.goto('/admin/broadcasts');
  await page.getByRole('link', { name: 'Write a broadcast' }).click();
  await press(page, 'Add a rule');
  await page.getByRole('combobox', { name: 'Tag', exact: true }).fill(tag.toUpperCase());
  await expect(page.getByRole('region', { name: 'Who gets it' }).getByRole('status')).toHaveText('1 person');
  await page.getByLabel('Subject').fill('The recording');
  await page
    .getByRole('textbox', { name: 'Message' })
    .pressSequentially('Hello {firstName}, it is **ready**: ');
  await press(page, 'Link');
  await page.getByRole('dialog').getByLabel('Address').fill('/pricing');
  await page.getByLabel('Words to show').fill('watch it');
  await press(page, 'Save the link');
  await expectAccessible(page);
  await press(page, 'Preview');
  await press(page, 'Dark');
  await expect(page.frameLocator('iframe').getByText('Hello there, it is ready: watch it')).toBeVisible();
  await press(page, 'Send Broadcast');
  await press(page, 'Send to 1 person');

  const { subject, text } = await nthMail(request, email, 3);
  expect([subject, text]).toEqual([
    'The recording',
    expect.stringContaining('Hello there, it is ready: watch it'),
  ]);
  await page.getByRole('link', { name: 'The recording' }).first().click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/Sent1.*watch it/);
  await page.goto(/\/api\/email-links\/\w+\/\w+/.exec(text)[0]);
  await expect(page).toHaveURL('/pricing');
});

test('an article becomes a newsletter in one step', async ({ page }) => {
  await openAs(page, demo('admin'), addressOf('blog/does-the-sorter-pay.mdx'));
  const title = await page.getByRole('heading', { level: 1 }).first().textContent();
  await press(page, 'Send as a newsletter');
  await expect(page.getByLabel('Subject')).toHaveValue(title);
  await expect(
    page.frameLocator('iframe').getByRole('link', { name: 'Read it on the site' }),
  ).toHaveAttribute('href', /\/blog\/does-the-sorter-pay$/);
  await expect(page.getByRole('button', { name: 'Send Broadcast' })).toBeVisible();
});
