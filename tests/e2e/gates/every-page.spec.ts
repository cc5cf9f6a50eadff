// One test for each screen of the member app and the console, and the first record that it lists, so a new one is
// covered unasked. Public pages are checked as they ship, in `site/shipped-pages.spec.ts`.
import { readFileSync } from 'node:fs';
import { pagesIn } from '#local/bench/built-pages.ts';
import { firstRecord } from '#local/bench/views.ts';
import { demo, test } from '../../support/browser.ts';
import { checkPage } from '../../support/check-page.ts';
import { injectSignIn } from '../../support/inject-sign-in.ts';

const VIEWERS = { member: demo('member'), admin: demo('owner') };

/** These show a member only that the page is not for them. */
const OWN_VIEWERS = { '/sponsor': demo('sponsor'), '/partner': demo('partner') };

/** A production build leaves samples out, so the sections that show them are checked here. */
const showsSamples = (file) => readFileSync(file, 'utf8').includes('Made-up');

for (const { path, kind, file } of pagesIn(process.env.TEST_SITE)) {
  if (!VIEWERS[kind] && !showsSamples(file)) continue;
  test(`${path} is light, accessible and whole (${kind})`, async ({ page, context }) => {
    if (VIEWERS[kind]) await injectSignIn(page, OWN_VIEWERS[path] ?? VIEWERS[kind]);
    await checkPage(page, path, kind);
    const record = await firstRecord(page);
    if (record) await checkPage(await context.newPage(), record, kind);
  });
}
