import { readFile } from 'node:fs/promises';
import { signOut, firstTick, fromAccount } from '../../support/app.ts';
import { demo, expect, signIn, submitSignIn, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function useCard(page, ending, button) {
  await page.getByRole('radio', { name: ending }).check();
  await press(page, button);
}

test('a member goes from trial to locked, pays, falls behind, recovers, cancels, exports and leaves', async ({
  page,
  request,
  member,
  allowErrors,
}) => {
  async function daysPass(advanceDays) {
    await request.post('/__local/clock', { data: { advanceDays } });
    await page.goto('/dashboard');
  }

  await test.step('the trial runs out', async () => {
    await daysPass(5);
    await expect(page.getByText('2 days left')).toBeVisible();
    await daysPass(2);
    await expect(firstTick(page)).toBeDisabled();
  });

  await test.step('checkout declines one card and takes another', async () => {
    await follow(page, 'View Plans');
    await expect(page.getByText('Your free trial has ended')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Choose Mind Path');
    await useCard(page, '0002', 'Subscribe');
    await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
    await useCard(page, '0341', 'Subscribe');
    await expect(page.getByText('You are subscribed to Mind Path')).toBeVisible();
    await follow(page, 'Today');
    await Promise.all([page.waitForResponse(/\/activities\//), firstTick(page).click()]);
    await expect(firstTick(page)).toBeChecked();
  });

  await test.step('the renewal fails, the grace runs out, and a new card mends it', async () => {
    await daysPass(32);
    await expect(page.getByText('Everything stays open until')).toBeVisible();
    await expect(firstTick(page)).toBeEnabled();
    await daysPass(7);
    await expect(firstTick(page)).toBeDisabled();
    await follow(page, 'Update your card');
    await press(page, 'Update your card');
    await useCard(page, '4242', 'Update card');
    await follow(page, 'Back to the site');
    await expect(page.getByText('£297 a month. Your next payment is on')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Recent payments' }).getByRole('listitem')).toHaveCount(2);
  });

  await test.step('cancelling leaves the rest of the month', async () => {
    await press(page, 'Manage Subscription');
    await page.waitForURL(/portal/);
    await press(page, 'Cancel subscription');
    await expect(page.getByRole('button', { name: 'Keep subscription' })).toBeVisible();
    await follow(page, 'Back to the site');
    await expect(page.getByText('Cancelled. It stays open until')).toBeVisible();
    await daysPass(31);
    await expect(page.getByText('Your access has ended')).toBeVisible();
  });

  const mail = await (await request.get('/__local/mail.json', { params: { to: member.email } })).json();
  expect(mail.map(({ subject }) => subject)).toEqual(
    [/^Welcome/, /trial ends on/, /trial has ended/, /payment did not go through/, /is cancelled/].map(
      (subject) => expect.stringMatching(subject),
    ),
  );

  await test.step('the data is exported, and the account deleted', async () => {
    await fromAccount(page, 'Settings');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my data')]);
    const { data } = JSON.parse(await readFile(await download.path(), 'utf8'));
    expect(data).toMatchObject({
      members: [{ email: member.email, practiceDays: [{}] }],
      payments: [{}, {}],
    });

    await press(page, 'Delete account');
    await page.getByLabel('Current password').fill(member.password);
    await press(page, 'Delete my account for good');
    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await request.post('/__local/clock', { data: { advanceDays: 0 } });
    allowErrors(/400.*signInWithPassword/);
    await submitSignIn(page, member);
    await expect(page.getByRole('alert')).toContainText('do not match');
  });
});

test('staff send a price for the top plan, and the member pays it and then claims the guarantee', async ({
  page,
  request,
  member,
}) => {
  await request.post('/__local/clock', { data: { advanceDays: 7 } });
  await signOut(page);
  await page.waitForURL(/\/signin/);
  await signIn(page, demo('admin'));
  await page.goto('/admin/offers');
  await press(page, 'Offer a plan');
  await page.getByLabel('Member’s email').fill(member.email);
  await page.getByLabel('Price in British pounds').fill('£1,250');
  await press(page, 'Send the offer');
  await expect(page.getByRole('row', { name: member.email })).toContainText('£1,250 a month');

  await signIn(page, member);
  await fromAccount(page, 'Subscription');
  await press(page, 'Join Whole Estate');
  await press(page, 'Continue to payment');
  await useCard(page, '4242', 'Subscribe');
  await expect(page.getByText('You are subscribed to Whole Estate')).toBeVisible();

  await press(page, 'Claim the guarantee');
  await press(page, 'Refund £1,250 and cancel');
  await expect(page.getByText('£1,250 refunded')).toBeVisible();
  await follow(page, 'Today');
  await expect(page.getByText('Your access has ended')).toBeVisible();
});
