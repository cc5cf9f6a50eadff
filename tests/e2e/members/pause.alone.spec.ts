import { firstTick, goTo, signOut } from '../../support/app.ts';
import { demo, expect, signIn, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { press } from '../../support/visitor.ts';

test('a member pauses instead of cancelling, comes back early, and then cancels with no questions', async ({
  page,
  request,
  member,
}) => {
  const daysPass = (advanceDays) => request.post('/__local/clock', { data: { advanceDays } });

  await test.step('they subscribe with a code that they type', async () => {
    await daysPass(7);
    await page.goto('/settings/subscription');
    await press(page, 'I have a code');
    await page.getByRole('textbox', { name: 'Code' }).fill('sample20');
    await press(page, 'Apply');
    await expect(page.getByText('£237.60 a month for 3 months')).toBeVisible();
    await press(page, 'Choose Mind Path');
    await expect(page.getByText('£237.60 to pay today')).toBeVisible();
    await press(page, 'Subscribe');
  });

  await test.step('a break is offered beside cancelling, and begins when the month runs out', async () => {
    await expect(page.getByRole('button', { name: 'Cancel subscription' })).toBeVisible();
    await press(page, 'Take a break');
    await page.getByRole('radio', { name: '2 months' }).check();
    await page.getByRole('combobox', { name: 'Why?' }).selectOption('unused');
    await page.getByRole('textbox', { name: 'Anything else?' }).fill('Away for the harvest');
    await expectAccessible(page);
    await press(page, 'Pause subscription');
    await expect(page.getByText('Your subscription pauses on')).toBeVisible();
    await daysPass(32);
    await page.goto('/dashboard');
    await expect(firstTick(page)).toBeDisabled();
  });

  await test.step('resuming says what it charges, and cancelling takes two presses', async () => {
    await page.goto('/settings/subscription');
    await press(page, 'Resume now');
    await press(page, 'Pay £237.60 and resume');
    await expect(page.getByRole('region', { name: 'Recent payments' }).getByText('£237.60')).toHaveCount(2);
    await press(page, 'Cancel subscription');
    await press(page, 'Yes, cancel it');
    await expect(page.getByText('Cancelled. It stays open until')).toBeVisible();
  });

  await signOut(page);
  await page.waitForURL(/\/signin/);
  await signIn(page, demo('admin'));
  await goTo(page, 'Business', 'Payments');
  const theirs = page
    .getByRole('table', { name: 'Pauses and cancellations' })
    .getByRole('row')
    .filter({ has: page.locator(`[href*="${member.id}"]`) });
  await expect(theirs).toHaveText([/Cancelled.*None given/, /Paused until.*Away for the harvest/]);
});
