import { weigh } from '#local/bench/weigh.ts';
import { goTo, unfold } from '../../support/app.ts';
import { demo, expect, openAs, settled, test } from '../../support/browser.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/page-checks.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const saved = (page) => expect(page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();

async function answer(page, from, to, of) {
  for (let number = from; number <= to; number++) {
    await expect(page.getByText(`Question ${number} of ${of}`)).toBeVisible();
    // A double click must answer one question only.
    await page
      .getByRole('group', { name: 'Answers' })
      .getByRole('button')
      .last()
      .click({ clickCount: number === 1 ? 2 : 1 });
  }
}

test('a new member does it all on a phone, and finds it in a second browser', async ({
  page,
  member,
  browser,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await goTo(page, 'Progress');
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(page.getByText('No activity recorded yet')).toBeVisible();

  await test.step('rhythm and rest', async () => {
    await unfold(page, 'Quick Actions');
    await page.getByRole('link', { name: 'Schedule Optimization' }).click();
    await page.getByLabel('Activities a day').selectOption('2');
    await page.getByLabel('Remind me at').fill('08:30');
    await expectAccessible(page);
    await button(page, 'Save').click();
    await expect(page.getByRole('region', { name: 'Today' }).getByRole('checkbox')).toHaveCount(2);
    await button(page, 'Rest today').click();
    await expect(page.getByRole('region', { name: 'Streak' })).toContainText('rest day');
    await page.getByRole('checkbox').first().click();
    await unfold(page, 'History');
    await page.getByRole('button', { name: /: Begun$/ }).click();
    await expect(page.getByRole('dialog')).toContainText('(done)');
  });

  await test.step('journal', async () => {
    await page.goto('/kokoro?tab=journal');
    await page.getByRole('tab', { name: 'Spirit' }).click();
    await page.getByLabel('Spirit entry').fill('Taught the pricing method to a colleague.');
    await saved(page);
    await page.getByLabel('Search your journal').fill('PRICING');
    await button(page.getByRole('main'), 'Search').click();
    await expect(page.getByRole('link', { name: /pricing method/ })).toBeVisible();
  });

  await test.step('outcome', async () => {
    await page.getByRole('tab', { name: 'Outcomes' }).click();
    await button(page, 'Add an outcome').click();
    for (const [name, value] of Object.entries({
      Outcome: 'Meeting hours',
      Baseline: '20',
      Target: '10',
      Unit: 'hours',
    })) {
      await page.getByRole('textbox', { name, exact: true }).fill(value);
    }
    await button(page, 'Save outcome').click();
    await button(page, 'Log progress').click();
    await page.getByLabel('Figure (hours)').fill('15');
    await button(page, 'Log it').click();
    await expect(page.getByRole('region', { name: 'Meeting hours' })).toContainText(/Ahead.*50% of the way/);
    await expect(page.getByRole('region', { name: 'ROI illustration' })).toContainText('£10,692');
  });

  await test.step('assessments, one of them left and resumed', async () => {
    await page.goto('/assessments?tab=kolbe');
    await button(page, 'Start').click();
    const kept = page.waitForResponse(
      (response) =>
        response.url().endsWith('/answers') &&
        Object.keys(response.request().postDataJSON().answers).length === 3,
    );
    await answer(page, 1, 3, 10);
    await kept;
    await page.reload();
    await button(page, 'Back').click();
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(1);
    await answer(page, 3, 10, 10);
    for (const [title, count] of [
      ['Communication Style (DISC)', 12],
      ['Strengths', 15],
      ['Health Habits', 12],
    ]) {
      await expect(button(page, 'Retake')).toBeVisible();
      await page.getByRole('tab', { name: title }).click();
      await button(page, 'Start').click();
      await answer(page, 1, count, count);
    }
    await expect(page.getByRole('heading', { name: '0 of 12 habits are strong' })).toBeVisible();
    await page.getByRole('tab', { name: 'Overview' }).click();
    await page.getByRole('link', { name: 'View Personalized Dashboard' }).click();
  });

  await test.step('brand', async () => {
    await page.getByRole('link', { name: 'Take Brand Assessment' }).click();
    await answer(page, 1, 7, 7);
    await page.getByRole('link', { name: 'Improve Your Score' }).click();
    await page.getByLabel('Your positioning statement').fill('I help samples.');
    await button(page, 'Save').click();
    await expect(page.getByText('Positioning saved')).toBeVisible();
  });

  const elsewhere = await browser.newPage();
  await openAs(elsewhere, member, '/progress');
  await expect(elsewhere.getByRole('region', { name: 'Brand Score' })).toContainText('100.0');
  await expect(elsewhere.getByRole('region', { name: 'Assessments' })).toContainText('100% done');
  await expect(elsewhere.getByRole('region', { name: 'Balance' })).toContainText('Spirit14%');
  await expect(elsewhere.getByRole('region', { name: 'Recommendations' }).getByRole('link')).toHaveCount(5);
  await elsewhere.goto('/kokoro');
  await expect(elsewhere.getByRole('region', { name: 'Outcomes' })).toContainText('Meeting hours');
  await elsewhere.close();
});

test('journal text survives a lost connection and a reload, and a stale tab is told and keeps its own', async ({
  page,
  context,
  member,
  allowErrors,
}) => {
  allowErrors(/(ERR_FAILED|409).*\/api\/journal\/entries/);
  await page.goto('/kokoro?tab=journal');
  await page.route('**/api/journal/entries/*', (route) => route.abort());
  await page.getByLabel('Heart entry').fill('Written in a tunnel.');
  await expect(page.getByText('Your text is safe on this device')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Heart entry')).toHaveValue('Written in a tunnel.');
  await page.unrouteAll();
  await saved(page);

  const stale = await context.newPage();
  await stale.goto('/kokoro?tab=journal');
  await expect(stale.getByLabel('Heart entry')).toHaveValue('Written in a tunnel.');
  await page.getByLabel('Heart entry').fill('From the first tab.');
  await saved(page);
  await stale.getByLabel('Heart entry').fill('From the second tab.');
  await expect(stale.getByRole('alert')).toContainText('changed in another tab');
  await button(stale, 'Keep both').click();
  await saved(stale);
  await page.reload();
  await expect(page.getByLabel('Heart entry')).toHaveValue('From the first tab.\n\nFrom the second tab.');

  await button(page, 'Delete').click();
  await button(page, 'Delete the entry').click();
  await expect(page.getByLabel('Heart entry')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('kokoro.draft');
});

test('dictation adds what the browser hears, and says when the microphone is blocked', async ({ page }) => {
  // The browser's own recogniser needs its maker's servers, so the test supplies the words.
  await page.addInitScript(() => {
    window.SpeechRecognition = class {
      start = () => (window.recogniser = this);
      stop = () => undefined;
    };
  });
  await openAs(page, demo('trial'));
  await page.route('**/api/journal/entries/*', (route) => route.fulfill({ json: { revision: 1 } }));
  await page.goto('/kokoro?tab=journal');
  await page.getByLabel('Heart entry').fill('Typed.');
  await button(page, 'Dictate').click();
  await page.waitForFunction(() => window.recogniser);
  await page.evaluate(() =>
    window.recogniser.onresult({
      resultIndex: 0,
      results: [{ isFinal: true, 0: { transcript: ' Spoken.' } }],
    }),
  );
  await expect(page.getByLabel('Heart entry')).toHaveValue('Typed. Spoken.');
  await page.evaluate(() => (window.recogniser.onerror({ error: 'not-allowed' }), window.recogniser.onend()));
  await expect(page.getByText('The microphone is blocked')).toBeVisible();
});

test('the demo member’s full tabs are light, accessible and fit a phone', async ({
  page: firstTab,
  context,
}) => {
  test.slow();
  await openAs(firstTab, demo('member'));
  let page = firstTab;
  for (const path of [
    '/progress?tab=ai-coaching',
    '/ai-coach?tab=plan',
    '/coach?tab=messages',
    '/performance?tab=trends',
    '/kokoro?tab=journal',
    '/kokoro?tab=outcomes',
    '/assessments?tab=disc',
    '/kokoro?tab=progress',
  ]) {
    await page.close();
    page = await context.newPage();
    await page.setViewportSize({ width: 360, height: 740 });
    const { js } = await weigh(page, () => page.goto(path).then(() => settled(page)));
    expect.soft(js, `kB of JavaScript at ${path}`).toBeLessThanOrEqual(160);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
  await page.getByRole('figure').locator('svg').last().hover();
  await expect(page.getByRole('figure').getByText(/^Heart: \d+%$/)).toBeVisible();
});
