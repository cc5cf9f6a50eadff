import { demo, expect, openAs, test } from '../../support/browser.ts';
import { checkPage } from '../../support/check-page.ts';
import { passingTheTest } from '../../support/model-server.ts';

test('an admin tests the model, reads its words as they come, and sees what it used', async ({
  page,
  model,
}) => {
  await openAs(page, demo('admin'), '/admin/settings?tab=model');
  const button = page.getByRole('button', { name: 'Test the model' });
  model.answer = () => 500;
  await button.click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await expect(page.getByRole('list', { name: 'Failures' })).toContainText('Unavailable');

  const seen = Promise.withResolvers();
  model.answer = (body) => {
    const answer = passingTheTest(body);
    if (answer.calls) return answer;
    return (async function* () {
      yield 'One moment.';
      await seen.promise;
      yield ` ${answer}`;
    })();
  };
  await button.click();
  await expect(page.getByRole('blockquote')).toHaveText('One moment.');
  seen.resolve();
  await expect(page.getByText(/used its tool and answered in .* That took 220 tokens\.$/)).toBeVisible();
  await expect(page.getByRole('table', { name: /Use by day/ })).toContainText('Unavailable: 1');
  await checkPage(await page.context().newPage(), page.url(), 'admin');
});

test('where a stream cannot be had, the test still runs and says so', async ({
  page,
  model,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await openAs(page, demo('admin'), '/admin/settings?tab=model');
  await page.route('**/api/admin/model/test', (route) =>
    route.request().headers().accept === 'text/event-stream' ? route.abort() : route.continue(),
  );
  model.answer = passingTheTest;
  await page.getByRole('button', { name: 'Test the model' }).click();
  await expect(page.getByText(/used its tool.*replies arrive whole/)).toBeVisible();
});
