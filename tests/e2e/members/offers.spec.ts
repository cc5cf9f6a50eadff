import { readFile } from 'node:fs/promises';
import { fromAccount } from '../../support/app.ts';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { PASSWORD, uniqueEmail } from '../../support/stack.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function payAndChoosePassword(page, button) {
  await press(page, 'Continue to payment');
  await press(page, 'Pay');
  await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
  await expectAccessible(page);
  await press(page, button);
}

test('a visitor buys a package in instalments, books from it, and is in the books', async ({
  page,
  browser,
}) => {
  const email = uniqueEmail();
  await page.goto('/offers');
  await page.getByRole('link', { name: 'See the details of A season of coaching' }).click();
  await page.getByRole('link', { name: 'Buy now' }).click();
  await page.getByRole('radio', { name: '3 monthly payments' }).check();
  await page.getByLabel('Full name').fill('Nguyễn Sample');
  await page.getByRole('main').getByLabel('Email').fill(email);
  await expectAccessible(page);
  await payAndChoosePassword(page, 'Go to your sessions');

  await press(page, 'Book a session');
  await page.getByRole('group', { name: 'Day' }).getByRole('button').last().click();
  await page.getByRole('group', { name: 'Time' }).getByRole('button').last().click();
  await press(page, 'Book this time');
  await expect(page.getByText('5 credits').first()).toBeVisible();
  await fromAccount(page, 'Subscription');
  await expect(page.getByRole('article', { name: 'A season of coaching' })).toContainText(
    '£650 of £1,950 paid',
  );

  const owner = await (await browser.newContext()).newPage();
  await openAs(owner, demo('owner'), '/admin/offers');
  await expect(owner.getByRole('row', { name: email })).toContainText('Paying');
  await owner.goto('/admin/books');
  await expect(owner.getByRole('row', { name: 'A season of coaching' })).toBeVisible();
  const [file] = await Promise.all([owner.waitForEvent('download'), press(owner, 'Download CSV')]);
  const lines = (await readFile(await file.path(), 'utf8')).split('\n');
  expect(lines.filter((line) => line.includes('Nguyễn Sample'))).toEqual([
    expect.stringMatching(/A season of coaching.*650/),
  ]);
});

test('staff agree a package with somebody who has no account, who pays by its link', async ({
  page,
  browser,
  request,
}) => {
  const email = uniqueEmail();
  const admin = await (await browser.newContext()).newPage();
  await openAs(admin, demo('admin'), '/admin/offers');
  await press(admin, 'Offer a package');
  await admin.getByLabel('Their name').fill('山田 Sample');
  await admin.getByLabel('Their email').fill(email);
  await admin.getByLabel('Name of the package').fill('The <b>crew</b>, agreed');
  await admin.getByLabel('Course included').selectOption({ label: 'Leading a Crew' });
  await admin.getByLabel('Price in').fill('£99.50');
  await press(admin, 'Send the offer');
  await expect(admin.getByRole('row', { name: email })).toContainText('£99.50');

  const mail = async () => (await request.get('/__local/mail.json', { params: { to: email } })).json();
  await expect.poll(mail).toHaveLength(1);
  await page.goto(linkIn((await mail())[0], '/buy').href);
  await expect(page.getByRole('heading', { name: 'The <b>crew</b>, agreed' })).toBeVisible();
  await payAndChoosePassword(page, 'Open your course');
  await page.getByRole('link', { name: 'Hand over the outcome' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Hand over the outcome' })).toBeVisible();
});
