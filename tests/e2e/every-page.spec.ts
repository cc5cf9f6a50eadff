// One test for each page in the built site, so a new page is covered unasked.
import { readFileSync } from 'node:fs';
import { demo, expect, settled, signIn, test } from '../support/browser.ts';
import { pagesIn } from '../support/built-site.ts';
import {
  expectAccessible,
  expectLinksToWork,
  expectNoSidewaysScroll,
  weigh,
} from '../support/page-checks.ts';

/** In kB, gzipped. */
const BUDGETS = { public: { js: 7, total: 140 }, tool: { js: 135 }, member: { js: 170 }, admin: { js: 170 } };

/** Pages that are a form or a tool, and so may load React. */
const TOOLS =
  /^\/(auth|signin|signup|login|supabase-auth|verify-email|(re)?set-password|admin\/(login|invitation)|contact|onboarding|book|blog|search|demo|affiliate|readiness-assessment|newsletter\/\w+)$/;

const VIEWERS = { member: demo('member'), admin: demo('owner') };

function kindOf({ file, path }) {
  const html = readFileSync(file, 'utf8');
  if (html.includes('component-export="MemberApp"')) return 'member';
  if (html.includes('component-export="AdminApp"')) return 'admin';
  return TOOLS.test(path) ? 'tool' : 'public';
}

for (const built of pagesIn(process.env.TEST_SITE)) {
  const kind = kindOf(built);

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
