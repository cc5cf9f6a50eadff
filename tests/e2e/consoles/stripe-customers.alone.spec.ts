import { demo, expect, nthMail, openAs, test } from '../../support/browser.ts';
import { press } from '../../support/editor.ts';
import { expectAccessible } from '../../support/page-checks.ts';

test('an owner brings Stripe’s subscribers in, and invites them later', async ({ page, request }) => {
  await openAs(page, demo('owner'), '/admin/move-in?tab=stripe');
  await press(page, 'Look in Stripe');
  await press(page, 'Check without importing');
  await expect(page.getByText('Say what this price buys').first()).toBeVisible();
  await page.getByLabel('Sample coaching retainer').selectOption('Mind Path');
  await press(page, 'Check without importing');
  await press(page, 'Import 2 people');
  await expect(page.getByText('Import finished')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await press(page, 'Send the invitations');
  await press(page, 'Send');
  expect((await nthMail(request, 'retainer-one@example.com')).subject).toMatch(/account is ready/);
  await expect(page.getByRole('button', { name: 'Send the invitations' })).toBeHidden();
});
