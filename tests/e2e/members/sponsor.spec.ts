import { readFile } from 'node:fs/promises';
import { signOut } from '../../support/app.ts';
import { demo, expect, nthMail, settled, signIn, submitSignIn, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { PASSWORD, uniqueEmail } from '../../support/stack.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function fillIn(page, fields, button) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await press(dialog, button);
}

test('a company is sold seats, its sponsor pays and fills them, and the books have the money', async ({
  page,
  request,
  allowErrors,
}) => {
  const [sponsor, first, second, third] = ['sponsor', 'first', 'second', 'third'].map((label) => ({
    email: uniqueEmail(label),
    password: PASSWORD,
  }));
  const company = `Sample Press ${sponsor.email.slice(8, 16)}`;
  const rowOf = ({ email }) => page.getByRole('listitem').filter({ hasText: email });
  async function signsInAt(address) {
    await page.goto(address);
    await submitSignIn(page, sponsor);
    await page.waitForURL('/sponsor');
    await settled(page);
  }
  async function leaves() {
    await signOut(page);
    await page.waitForURL(/signin|login/);
  }

  await test.step('an admin adds the company, sells it two seats by card and names its sponsor', async () => {
    await signIn(page, demo('admin'));
    await page.goto('/admin/companies');
    await press(page, 'Add company');
    const details = { 'Company name': company, 'Billing email': uniqueEmail(), 'Tax ID': 'GB123456789' };
    await fillIn(page, details, 'Add company');
    await press(page, 'Sell seats');
    await page.getByRole('spinbutton', { name: 'Seats' }).fill('2');
    await page.getByRole('spinbutton', { name: 'Sessions' }).fill('3');
    await page.getByRole('radio', { name: 'By card' }).check();
    await expectAccessible(page);
    await fillIn(page, { 'Total price': '£4,800', 'PO number': 'PO-88' }, 'Issue the invoice');
    await expect(page.getByText('The seats open once it is paid.')).toHaveCount(1);
    await press(page, 'Name a sponsor');
    await fillIn(page, { Name: 'Ελένη Sample', Email: sponsor.email }, 'Name and email them');
    await expect(page.getByText('Has yet to answer our email')).toBeVisible();
    await leaves();
  });

  await test.step('the sponsor chooses a password, pays the invoice and pastes a list', async () => {
    await page.goto(linkIn(await nthMail(request, sponsor.email), '/set-password').href);
    for (const name of ['New password', 'Confirm new password'])
      await page.getByRole('textbox', { name, exact: true }).fill(PASSWORD);
    await Promise.all([page.waitForResponse(/password\/reset/), press(page, 'Save new password')]);
    await signsInAt('/signin');
    const [invoice] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByRole('link', { name: 'View and pay' }).click(),
    ]);
    await expect(invoice.getByRole('list')).toContainText(/GB123456789.*PO-88/s);
    await press(invoice, 'Pay');
    await expect(invoice.getByText('This invoice is paid.')).toBeVisible();
    await invoice.close();
    await expect(async () => {
      await page.reload();
      await page.getByRole('button', { name: 'Invite people' }).click({ timeout: 5000 });
    }).toPass();

    allowErrors(/422/);
    const list = `Name\tEmail\nŁukasz Sample\t${first.email}\n山田 Sample\t`;
    await fillIn(page, { 'Email addresses': list }, 'Send invitations');
    await expect(page.getByRole('dialog')).toContainText('line 3');
    await fillIn(page, { 'Email addresses': list + second.email }, 'Send invitations');
    await expect(rowOf(second)).toContainText('Invited');
    await leaves();
  });

  await test.step('one of them takes the seat, and shows the company a goal', async () => {
    await page.goto(linkIn(await nthMail(request, first.email), '/seat').href);
    await expect(page.getByText('It never sees')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Choose a password').fill(PASSWORD);
    await press(page, 'Take the seat');
    await page.waitForURL('/dashboard');
    await settled(page);
    await page.goto('/settings');
    await expect(page.getByText('Your company pays for it')).toBeVisible();
    await press(page, 'What it sees');
    await fillIn(page, { 'Goals to show it': 'Run a calmer Monday meeting' }, 'Approve these words');
    await expect(page.getByText(`${company} can see these goals`)).toBeVisible();
    await leaves();
  });

  await test.step('the sponsor reads it, and later gives the seat to somebody else', async () => {
    await signsInAt('/sponsor');
    await expect(rowOf(first)).toContainText(/Łukasz Sample.*0 attended.*calmer Monday/);
    await press(rowOf(second), 'Remove');
    await press(page.getByRole('dialog'), 'Remove');
    await expect(rowOf(second)).toHaveCount(0);
    await press(rowOf(first), 'Reassign');
    await fillIn(page, { 'New person’s email': third.email }, 'Reassign and invite');
    await expect(rowOf(first)).toHaveCount(0);
    expect((await nthMail(request, third.email)).subject).toContain(company);
    await leaves();
  });

  await test.step('the payment is in the list, the books and the accountant’s CSV', async () => {
    await signIn(page, demo('admin'));
    await page.goto('/admin/payments');
    await page.getByLabel('Search payments').fill(company.slice(-8));
    await expect(page.getByRole('row', { name: company })).toContainText(/Company seats.*£4,800/);
    await page.getByRole('link', { name: 'The books' }).click();
    await expect(page.getByRole('row', { name: company })).toContainText('£4,800');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(
      new RegExp(`One-off,Company seats,${company},LOCAL-\\d+,PO-88,.*,GBP,4800.00,0.00,0.00,4800.00`),
    );
  });
});
