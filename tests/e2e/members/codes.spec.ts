import { goTo, signOut } from '../../support/app.ts';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

test('a code made in the console follows its link, with nothing stored, to the price that is charged', async ({
  page,
}) => {
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  const question = page.getByRole('complementary', { name: 'Analytics' });
  const follow = (name) => page.getByRole('link', { name }).first().click();

  await test.step('the owner makes it', async () => {
    await openAs(page, demo('owner'));
    await goTo(page, 'Sales', 'Codes');
    await press(page, 'New code');
    await fill(page.getByRole('dialog'), { Code: 'harvest', 'Percent off': '25', 'Most uses': '1' });
    await press(page, 'Make the code');
    await expect(page.getByRole('row', { name: 'HARVEST' })).toContainText('0 of 1');
    await signOut(page);
    await page.waitForURL(/\/(signin|login)/);
  });

  await test.step('a partner’s link is stored only while the visitor allows it', async () => {
    await page.goto('/pricing?code=harvest&ref=somebody');
    await expect(page.getByRole('article', { name: 'Mind Path' })).toContainText('£222.75');
    expect(await stored()).not.toContain('somebody');
    await press(question, 'Allow');
    expect(await stored()).toContain('somebody');
    await press(page, 'Analytics choice');
    await press(question, 'No thanks');
    expect(await stored()).not.toMatch(/somebody|harvest/i);
  });

  await test.step('each page on the way shows the lower price', async () => {
    await follow('without a subscription');
    await expect(page.getByRole('article', { name: 'A season of coaching' })).toContainText('£1,350');
    await follow('See the details of A season of coaching');
    await expect(page.getByRole('region', { name: 'Price' })).toContainText('3 monthly payments of £487.50');
    await follow('Buy now');
    await expect(page.getByRole('radio', { name: '£1,350' })).toBeChecked();
    await expectAccessible(page);
  });

  await test.step('a mistyped code says so, and keeps what was entered', async () => {
    await fill(page, { 'Full name': 'Sample Buyer', Email: uniqueEmail() });
    await press(page, 'Change the code');
    const field = page.getByRole('textbox', { name: 'Code' });
    await field.fill('harvets');
    await field.press('Enter');
    await expect(page.getByText('There is no code HARVETS.')).toBeVisible();
    await expect(page.getByRole('radio', { name: '£1,800' })).toBeChecked();
    await field.fill('Harvest');
    await page.getByRole('textbox', { name: 'Full name' }).click();
    await expect(page.getByText('The price includes the code HARVEST.')).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Full name' })).toBeFocused();
  });

  await test.step('both outlast a change of mind at Checkout', async () => {
    await press(page, 'Continue to payment');
    await expect(page.getByText('£1,350 to pay today')).toBeVisible();
    await follow('Back to the site');
    await page.getByRole('radio', { name: '£487.50 each' }).check();
    await fill(page, { 'Full name': 'Sample Buyer', Email: uniqueEmail() });
    const [order] = await Promise.all([
      page.waitForRequest('**/api/purchases'),
      press(page, 'Continue to payment'),
    ]);
    expect(order.postDataJSON().partnerTag).toBe('somebody');
    await expect(page.getByText('£487.50 to pay today')).toBeVisible();
    await press(page, 'Pay');
    await expect(page.getByText('A season of coaching is yours')).toBeVisible();
  });

  await expect(async () => {
    await page.goto('/offers?code=harvest');
    await expect(page.getByText('The code HARVEST has been used up.')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(page.getByRole('article', { name: 'A season of coaching' })).toContainText('£1,800');
});
