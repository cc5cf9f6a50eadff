import { firstTick } from '../../support/app.ts';
import { expect, nthMail, test } from '../../support/browser.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

test('onboarding survives a reload, recommends a plan and carries into the new account', async ({
  page,
  request,
  allowErrors,
}) => {
  allowErrors(/422.*\/api\/onboarding/);
  const email = uniqueEmail();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/onboarding');
  await expect(page.getByRole('button', { name: 'Previous' })).toBeDisabled();
  await fill(page, { 'First name': 'Sample', 'Last name': 'Starter', Email: 'mistyped' });
  await press(page, 'Next');
  await page.getByRole('radio', { name: '10+ years' }).check();
  await press(page, 'Next');
  await page.getByRole('checkbox', { name: 'Write a book' }).check();

  await page.goBack();
  await expect(page.getByRole('radio', { name: '10+ years' })).toBeChecked();
  await page.goForward();
  await expect(page.getByText('Step 3 of 6')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Write a book' })).toBeChecked();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  for (let step = 3; step < 6; step++) await press(page, 'Next');
  await page.getByRole('radio', { name: 'Under £500' }).check();
  await press(page, 'Complete Assessment');
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveAccessibleDescription(
    'Please enter a valid email address',
  );
  await fill(page, { Email: email });
  for (let step = 1; step < 6; step++) await press(page, 'Next');
  await press(page, 'Complete Assessment');
  await expect(page.getByRole('heading', { name: 'We recommend Mind Path' })).toBeFocused();
  await expect(page.getByText(/^Welcome to .+!$/)).toBeVisible();
  expect((await nthMail(request, email)).text).toContain('We recommend Mind Path');

  await page.getByRole('link', { name: 'Try Mind Path free' }).click();
  await expect(page.getByRole('textbox', { name: 'Email' })).toHaveValue(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill('a-good-password');
  const carried = page.waitForResponse('**/api/onboarding/answers');
  await press(page, /Start 7-Day/);
  await carried;
  await page.goto('/goals');
  await expect(page.getByRole('region', { name: 'What you told us' })).toContainText('Write a book');
});

test('a member who skipped onboarding is offered it, and can change the answers', async ({
  page,
  member,
}) => {
  await firstTick(page).click();
  await page.getByRole('link', { name: 'Set my goals' }).click();
  await expect(page.getByRole('textbox', { name: 'First name' })).toHaveValue(member.name.split(' ')[0]);
  for (const [role, plan] of [
    ['Designer', 'Heart Path'],
    ['CEO', 'Mind Path'],
  ]) {
    await press(page, 'Next');
    await fill(page, { Role: role });
    for (let step = 2; step < 6; step++) await press(page, 'Next');
    await press(page, 'Complete Assessment');
    await expect(page.getByRole('heading', { name: `We recommend ${plan}` })).toBeVisible();
    await press(page, 'Change my answers');
  }
  await page.goto('/dashboard');
  await expect(page.getByRole('heading', { name: /^Welcome/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Set my goals' })).toHaveCount(0);
});
