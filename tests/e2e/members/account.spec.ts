import { demo, expect, signIn, submitSignIn, test } from '../../support/browser.ts';
import { newAccount, PASSWORD, uniqueEmail } from '../../support/stack.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

test('the address picks the tab and the plan', async ({ page }) => {
  const tabs = {
    '/auth': '7-Day Trial',
    '/signup': '7-Day Trial',
    '/auth?action=signin': 'Sign In',
    '/login': 'Sign In',
    '/auth?action=signup': 'Sign Up',
  };
  for (const [path, tab] of Object.entries(tabs)) {
    await page.goto(path);
    await expect(page.getByRole('tab', { selected: true })).toHaveText(tab);
  }
  await page.goto('/auth');
  await expect(page.getByRole('radio', { name: /Mind Path/ })).toBeChecked();
  await page.goto('/auth?plan=Spirit-Aligned');
  await expect(page.getByRole('radio', { name: /Spirit Path/ })).toBeChecked();
});

test('plain sign-up checks the passwords, then starts on Heart Path', async ({ page }) => {
  await page.goto('/auth?action=signup');
  const create = page.getByRole('button', { name: 'Create Account' });
  await create.click();
  await expect(field(page, 'Password')).toHaveAccessibleDescription('Password must be at least 6 characters');

  await field(page, 'Full name').fill('  Zoë Sample ');
  await field(page, 'Email').fill(uniqueEmail().toUpperCase());
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill('something else');
  await expect(page.getByText('Passwords do not match')).toBeVisible();
  await expect(create).toBeDisabled();

  await field(page, 'Confirm password').fill(PASSWORD);
  await create.click();
  await expect(page.getByRole('heading', { name: 'Welcome, Zoë' })).toBeVisible();
  await expect(page.getByText('7 days left in your free trial of Heart Path')).toBeVisible();
});

test('a wrong password and an unknown address get the same plain words', async ({ page, allowErrors }) => {
  allowErrors(/400.*signInWithPassword/);
  for (const email of [demo('member').email, uniqueEmail()]) {
    await page.goto('/signin');
    await submitSignIn(page, { email, password: 'wrong-password' });
    await expect(page.getByRole('alert')).toHaveText(
      'That email and password do not match. Check both and try again.',
    );
  }
});

test('a guarded page returns the person to it, and never to another site', async ({ page }) => {
  const account = await newAccount();
  await page.goto('/daily-practice');
  await page.waitForURL(/\/signin/);
  await submitSignIn(page, account);
  await expect(page.getByRole('heading', { level: 1, name: 'Daily Practice' })).toBeVisible();

  await page.goto('/signin?next=//example.com');
  await submitSignIn(page, account);
  await expect(page).toHaveURL('/dashboard');
});

test('the public header knows a member, and signs them out', async ({ page, member }) => {
  await page.getByRole('button', { name: /^Account/ }).click();
  await expect(page.getByText(member.email).last()).toBeVisible();
  await page.goto('/pricing');
  await expect(page.getByRole('article', { name: 'Mind Path' }).getByRole('link')).toHaveText(
    'Change your plan',
  );
  const header = page.getByRole('banner');
  await expect(header.getByRole('link', { name: 'Dashboard' })).toBeVisible();
  await header.getByRole('button', { name: 'Account' }).click();
  await header.getByRole('button', { name: 'Sign Out' }).click();
  await expect(header.getByRole('link', { name: 'Sign In' })).toBeVisible();
  await page.goto('/dashboard');
  await expect(page).toHaveURL(/\/signin\?next=%2Fdashboard/);
});

test('staff who open the member app or the sign-in again end up in the console', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/403.*\/api\/today/);
  await signIn(page, demo('admin'));
  for (const path of ['/admin/login', '/dashboard']) {
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
  }
});
