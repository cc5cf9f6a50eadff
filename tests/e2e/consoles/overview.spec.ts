import { demo, expect, openAs, test } from '../../support/browser.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const press = (within, name) => within.getByRole('button', { name }).click();

test('an admin reads each chart against the period before, by pointer or as text', async ({ page }) => {
  await openAs(page, demo('admin'));
  const tiles = page.getByRole('group', { name: 'What to chart' });
  await expect(tiles.getByRole('button', { name: /^Revenue/ })).toContainText(/£[\d,.]+ (Up|Down) £/);
  await expect(card(page, 'Monthly Revenue')).toContainText(/£[\d,.]+(Up|Down) £/);
  await expect(card(page, 'Revenue by source')).toContainText(/linkedin £[\d,.]+.*Not known £/);
  await expect(card(page, 'Retention by joining month').getByRole('row').nth(2)).toContainText('100%');

  const revenue = card(page, 'Revenue');
  await revenue.locator('figure > div svg').hover();
  await expect(revenue.locator('figure > div')).toContainText(/This period: £[\d,.]+\d+ \w+ \d{4}: £/);
  await press(revenue, 'Recurring');
  await expect(revenue).toContainText('Monthly revenue, in British pounds');

  await press(page, '90 days');
  await page.reload();
  await press(tiles, /^Funnel/);
  await press(card(page, 'Funnel'), /^Sign-ups/);
  await expect(card(page, 'Funnel')).toContainText('Sign-ups, added up since the period began');
  await page.getByText('Show the figures').click();
  await expect(card(page, 'Funnel').getByRole('row').last().getByRole('cell')).toHaveText([
    /\d{4}: [1-9]/,
    /\d{4}: [1-9]/,
  ]);

  await page.getByText('Newest leads').click();
  await expect(page.getByRole('table', { name: /^Leads/ }).getByRole('row')).not.toHaveCount(1);
  await page.getByText('Newest members').click();
  await expect(page.getByRole('table', { name: /^Members/ }).getByRole('row')).toHaveCount(6);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('on a phone, what needs attention and the revenue are on the first screen', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, demo('admin'));
  await expect(card(page, 'Notifications').getByRole('link').first()).toBeInViewport();
  await expect(page.getByRole('button', { name: /^Revenue after/ })).toBeInViewport();
  await expect(page.getByText('Show the figures')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(3200);
});
