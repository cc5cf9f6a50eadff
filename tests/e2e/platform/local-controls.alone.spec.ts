import { signOut, goTo } from '../../support/app.ts';
import { demo, expect, signIn, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';

test('scripts can find the services, and are told what is wrong with a bad request', async ({ request }) => {
  const url = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await request.get('/__local/services.json')).json()).toEqual({
    projectId: 'demo-kokoro',
    auth: url,
    firestore: url,
    mailbox: url,
  });
  expect((await request.post('/__local/clock', { data: { advanceDays: -1 } })).status()).toBe(422);
  expect(
    (await request.post('/__local/reset', { headers: { Origin: 'https://example.com' } })).status(),
  ).toBe(403);
});

test('moving the clock ends a trial, and a reset brings the demo back', async ({ page, request, member }) => {
  await request.post('/__local/clock', { data: { advanceDays: 6 } });
  await page.reload();
  await expect(page.getByText('1 day left')).toBeVisible();

  await page.goto('/__local');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Move the clock on' }).click();
  await expect(page.getByText('days ahead of real time')).toBeVisible();
  await page.goto('/dashboard');
  await expect(page.getByText('Your access has ended')).toBeVisible();
  await expect(page.getByRole('checkbox').first()).toBeDisabled();
  await expect(page.getByRole('link', { name: 'View Practice' })).toBeVisible();
  for (const path of [
    '/brand-assessment',
    '/assessments?tab=disc',
    '/kokoro?tab=outcomes',
    '/brand-strategy',
    '/courses',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByRole('link', { name: 'View Plans' })).toBeVisible();
  }
  await signOut(page);
  await page.waitForURL(/\/signin/);

  await page.goto('/__local');
  await page.getByLabel('Yes, delete it all').check();
  await page.getByRole('button', { name: 'Reset the data' }).click();
  await expect(page.getByText('ahead of real time')).toBeHidden({ timeout: 100_000 });
  await signIn(page, demo('owner'));
  await goTo(page, 'Members');
  await expect(page.getByRole('row', { name: /trial@example\.com/ })).toContainText('Trial');
  await expect(page.getByText(member.email)).toBeHidden();
});
