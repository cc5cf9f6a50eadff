import { signOut, goTo, fromAccount } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, signIn, submitSignIn, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: true });

async function openLink(request, page, email, path) {
  const { pathname, hash } = linkIn(await nthMail(request, email), path);
  await page.goto(pathname + hash);
}

test('the owner invites a coach, who sees only their own screens until deactivated', async ({
  page,
  browser,
  baseURL,
  request,
  allowErrors,
}) => {
  allowErrors(/422.*\/staff\/invitations/, /400.*signInWithPassword/, /ERR_FAILED.*\/admin\/staff\//);
  const email = uniqueEmail('coach');
  await openAs(page, demo('owner'), '/admin/staff');
  await expect(page.getByRole('row', { name: /owner@example/ }).getByRole('button')).toHaveCount(0);
  await press(page, 'Invite staff');
  await field(page, 'Email').fill(email);
  await press(page, 'Send invitation');
  await expect(
    page.getByText('Failed to invite admin user. Name must be at least 2 characters long'),
  ).toBeVisible();
  await field(page, 'Name').fill('Sample Helper');
  await page.getByRole('radio', { name: /^Coach/ }).click();
  await press(page, 'Send invitation');
  await expect(card(page, 'Invitations')).toContainText(email);

  const coach = await (await browser.newContext({ baseURL })).newPage();
  await openLink(request, coach, email, '/admin/invitation');
  await coach.getByLabel('New password', { exact: true }).fill('abcdefghijk1');
  await coach.getByLabel('Confirm new password').fill('other');
  await expect(coach.getByRole('status', { name: 'Password strength' })).toHaveText('Fair');
  await expect(coach.getByText('New passwords do not match')).toBeVisible();
  await expect(coach.getByRole('button', { name: 'Accept invitation' })).toBeDisabled();
  await press(coach, 'Generate password');
  await expect(coach.getByRole('status', { name: 'Password strength' })).toHaveText('Strong');
  const password = await coach.getByLabel('Confirm new password').inputValue();
  await press(coach, 'Accept invitation');
  await expect(coach.getByText('You are on the staff.')).toBeVisible();

  await signIn(coach, { email, password, signInAt: '/admin/login' });
  await expect(coach).not.toHaveURL(/\/admin$/);
  await expect(coach.getByRole('link', { name: /^(Overview|Users|Payments|Staff)$/ })).toHaveCount(0);
  await coach.goto('/admin/staff');
  await expect(coach.getByText('Only super administrators can manage users.')).toBeVisible();
  await coach.goto('/admin/case-studies');
  await expect(coach.getByText('Only super administrators can open this screen.')).toBeVisible();

  await fromAccount(coach, 'Password');
  for (const label of ['New password', 'Confirm new password'])
    await coach.getByLabel(label, { exact: true }).fill('Another long one 2');
  await press(coach, 'Change Password');
  await expect(coach.getByText('Failed to change password. Current password is required')).toBeVisible();
  await coach.getByLabel('Current password').fill(password);
  await press(coach, 'Change Password');
  await expect(coach.getByText('Password changed successfully!')).toBeVisible();
  await submitSignIn(coach, { email, password });
  await expect(coach.getByText('Login failed. That email and password do not match.')).toBeVisible();
  await submitSignIn(coach, { email, password: 'Another long one 2' });
  await expect(coach.getByRole('heading', { name: 'Password', exact: true })).toBeVisible();

  await page.reload();
  await press(page.getByRole('row', { name: email }), 'Deactivate');
  await page.route('**/api/admin/staff/*', (route) => route.abort());
  await press(page, 'Deactivate Sample Helper');
  await expect(page.getByText(/Failed to deactivate user\. .*connection/)).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Deactivate Sample Helper');
  await expect(page.getByText('Sample Helper has been deactivated successfully.')).toBeVisible();
  await coach.reload();
  await expect(coach.getByRole('heading', { name: 'Access Restricted' })).toBeVisible();
  await coach.context().close();
});

test('an admin adds a member, looks after them and finds them again', async ({ page, request }) => {
  const email = uniqueEmail('added');
  await openAs(page, demo('admin'));
  await press(page, 'Add User');
  await field(page, 'Full name').fill('Sample Zoë');
  await field(page, 'Email').fill(email);
  await field(page, 'Plan').selectOption('Mind Path');
  await press(page, 'Add and invite');
  await expect(card(page, 'Access')).toContainText(/Mind Path.*Trial/);

  await press(page, 'Extend trial');
  await field(page, 'Last day of the trial').fill(new Date(Date.now() + 2e10).toISOString().slice(0, 10));
  await press(page, 'Extend');
  await expect(page.getByText('Trial extended')).toBeVisible();
  await press(page, 'Grant a plan');
  await field(page, 'Plan').selectOption('Whole Estate');
  await press(page, 'Grant');
  await expect(card(page, 'Access')).toContainText(/Whole Estate.*Granted by staff/);
  await press(page, 'Edit');
  await field(page, 'Coach').selectOption('Demo Coach');
  await press(page, 'Save');
  await expect(card(page, 'Profile')).toContainText('Demo Coach');
  await press(page, 'Suspend');
  await press(page, 'Suspend Sample Zoë');
  await press(page, 'Lift suspension');
  await expect(page.getByText('Sample Zoë is no longer suspended')).toBeVisible();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /Member: suspended/ })).toContainText('Demo Admin');

  await goTo(page, 'Members');
  await page.getByPlaceholder('Search users by email...').fill(email.slice(4, 16).toUpperCase());
  await expect(card(page, 'Users (1)')).toContainText('Sample Zoë');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Past Due');
  await expect(page.getByText('No users match')).toBeVisible();

  await signOut(page);
  await page.waitForURL(/\/admin\/login/);
  await openLink(request, page, email, '/set-password');
  for (const label of ['New password', 'Confirm new password'])
    await page.getByLabel(label, { exact: true }).fill('my-choice');
  await press(page, 'Save new password');
  await expect(page.getByText('Your password is set.')).toBeVisible();
  await signIn(page, { email, password: 'my-choice' });
  await goTo(page, 'Progress');
  await expect(page.getByText('Whole Estate').first()).toBeVisible();
});

test('an admin refunds part of a payment, cancels the subscription and takes that back', async ({ page }) => {
  await openAs(page, demo('admin'));
  await page.getByRole('link', { name: 'Process Refund' }).click();
  await expect(card(page, 'Stripe')).toContainText('Test mode');
  await page.getByLabel('Search payments').fill('architect');
  await expect(page.getByRole('button', { name: 'Refund', exact: true })).toHaveCount(1);
  await press(page, 'Refund');
  await field(page, 'Amount in British pounds').fill('£47.50');
  await press(page, 'Send refund');
  await expect(page.getByText('£47.50 refunded')).toBeVisible();

  await page.goto('/admin/users?tab=subscriptions');
  const row = page.getByRole('row', { name: /Sample Architect/ });
  await press(row, 'Cancel');
  await press(page, 'Cancel subscription');
  await expect(row).toContainText(/Ends \d/);
  await row.getByRole('link', { name: 'Manage' }).click();
  await press(page, 'Let it renew');
  await expect(card(page, 'Billing')).not.toContainText('Ends');
  await expect(card(page, 'Billing')).toContainText('£249.50');

  await page.reload();
  await expect(card(page, 'Billing')).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
