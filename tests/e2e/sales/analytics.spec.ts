import { analyticsBatches } from '#functions/features/sales/analytics/collections.ts';
import { connect } from '#local/connect.ts';
import { systemClock } from '#platform/clock.ts';
import { expect, test } from '../../support/browser.ts';
import { ports } from '../../support/stack.ts';

test('nothing is measured until a visitor agrees, and nothing after they withdraw', async ({ page }) => {
  const loaded = [];
  page.on(
    'request',
    (request) => /collector|\/api\/analytics/.test(request.url()) && loaded.push(request.url()),
  );
  const question = page.getByRole('complementary', { name: 'Analytics' });
  const visitId = () => page.evaluate(() => JSON.parse(sessionStorage.getItem('kokoro.visit')));

  await page.goto('/');
  await question.getByRole('button', { name: 'No thanks' }).click();
  await page.goto('/pricing');
  await page.waitForLoadState('networkidle');
  await expect(question).toBeHidden();
  expect(loaded).toEqual([]);

  await page.getByRole('button', { name: 'Analytics choice' }).click();
  await question.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(visitId).toBeTruthy();
  await page.evaluate(
    () =>
      new Promise((scrolled) => {
        addEventListener('scroll', () => scrolled(), { once: true });
        scrollTo({ top: document.body.scrollHeight / 2, behavior: 'instant' });
      }),
  );
  await page.getByRole('heading', { level: 1 }).click();
  await page.getByRole('link', { name: 'Start Your 7-Day Free Trial' }).first().click();

  const { db } = connect(ports, { clock: systemClock });
  const mine = analyticsBatches.in(db).where('sessionId', '==', await visitId());
  const recorded = async () =>
    (await mine.get()).docs.flatMap((batch) =>
      batch.data().events.map(({ event, page }) => `${event} ${page}`),
    );
  await expect
    .poll(recorded)
    .toEqual(
      expect.arrayContaining(
        ['visit', 'page_view', 'scroll_depth', 'web_vital', 'cta_click'].map((event) => `${event} /pricing`),
      ),
    );

  await page.getByRole('button', { name: 'Analytics choice' }).click();
  await question.getByRole('button', { name: 'No thanks' }).click();
  loaded.length = 0;
  await page.goto('/');
  await page.waitForLoadState('networkidle');
  expect(loaded).toEqual([]);
  await db.terminate();
});
