import { weigh } from '#local/bench/weigh.ts';
import { expect, settled, test } from './browser.ts';
import { expectAccessible, expectLinksToWork, expectNoSidewaysScroll } from './page-checks.ts';

/** In kB, gzipped. */
const BUDGETS = { public: { js: 5, total: 140 }, tool: { js: 135 }, member: { js: 160 }, admin: { js: 160 } };

/** In px, as a member's screen opens on a phone. */
const TALLEST = { '/dashboard': 1700, other: 2600 };

/** Opens an address, and holds it to its budget, its links and axe, on a desktop and on a dark phone. */
export async function checkPage(page, address, kind) {
  const weight = await weigh(page, async () => {
    await page.goto(address);
    await settled(page);
  });
  test.info().annotations.push({ type: 'kB', description: `JS ${weight.js}, all ${weight.total}` });
  for (const [what, budget] of Object.entries(BUDGETS[kind]))
    expect.soft(weight[what], `${what} kB at ${address}`).toBeLessThanOrEqual(budget);
  if (weight.live > 0) await expect(page.getByRole('log'), 'a use for the Firestore SDK').toBeVisible();
  if (kind === 'public')
    expect.soft(/react\.transitional|@firebase/.test(weight.code), 'React or Firebase').toBe(false);

  await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveCount(1);
  await expectLinksToWork(page, page.request);
  await expectAccessible(page);

  if (kind === 'member') await expectShort(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

export async function expectShort(page) {
  await page.setViewportSize({ width: 390, height: 844 });
  const limit = TALLEST[new URL(page.url()).pathname] ?? TALLEST.other;
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollHeight), `the height of ${page.url()}`)
    .toBeLessThan(limit);
}
