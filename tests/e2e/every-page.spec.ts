// One test for each page in the built site, so a new page is covered unasked.
import { pagesIn } from '#local/bench/built-pages.ts';
import { weigh } from '#local/bench/weigh.ts';
import { demo, expect, settled, signIn, test } from '../support/browser.ts';
import { expectAccessible, expectLinksToWork, expectNoSidewaysScroll } from '../support/page-checks.ts';

/** In kB, gzipped. */
const BUDGETS = { public: { js: 7, total: 140 }, tool: { js: 135 }, member: { js: 170 }, admin: { js: 170 } };

const VIEWERS = { member: demo('member'), admin: demo('owner') };

for (const built of pagesIn(process.env.TEST_SITE)) {
  const { kind } = built;

  test(`${built.path} is light, accessible and whole (${kind})`, async ({
    page: firstTab,
    context,
    request,
    allowErrors,
  }) => {
    if (built.path === '/404') allowErrors(/status of 404.*\/404\)$/);
    if (VIEWERS[kind]) await signIn(firstTab, VIEWERS[kind]);
    const page = VIEWERS[kind] ? await context.newPage() : firstTab;

    const weight = await weigh(page, async () => {
      await page.goto(built.path);
      await settled(page);
    });
    test.info().annotations.push({ type: 'kB', description: `JS ${weight.js}, all ${weight.total}` });
    for (const [what, budget] of Object.entries(BUDGETS[kind]))
      expect.soft(weight[what], `${what} kB`).toBeLessThanOrEqual(budget);
    if (kind === 'public')
      expect.soft(/react\.transitional|@firebase/.test(weight.code), 'React or Firebase').toBe(false);

    await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveCount(1);
    await expectLinksToWork(page, request);
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
