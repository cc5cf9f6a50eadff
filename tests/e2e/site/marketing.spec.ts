import { expect, test } from '../../support/browser.ts';

test('the testimonials show three, two or one at a time, and stop at the ends', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  const list = page.getByRole('list', { name: 'Testimonials' });
  const [previous, next] = ['Previous', 'Next'].map((way) =>
    page.getByRole('button', { name: `${way} testimonial` }),
  );
  for (const [width, cards] of [
    [767, 1],
    [768, 2],
    [1024, 3],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    expect(await list.evaluate((ul) => Math.round(ul.clientWidth / ul.firstElementChild.clientWidth))).toBe(
      cards,
    );
  }
  await expect(previous).toBeDisabled();
  for (const card of [3, 4]) {
    await next.click();
    await expect(list.getByRole('listitem').nth(card)).toBeInViewport({ ratio: 0.5 });
  }
  await expect(next).toBeDisabled();
  await expect(previous).toBeEnabled();
});

test('the feature tabs work by keyboard, and the guides filter; both are kept in the address', async ({
  page,
}) => {
  await page.goto('/features');
  await expect(page.getByRole('tab')).toHaveCount(3);
  await page.getByRole('tab', { selected: true }).press('ArrowLeft');
  await page.reload();
  await expect(page).toHaveURL('/features#picking');
  await expect(page.getByRole('tabpanel')).toContainText('All about picking');

  await page.goto('/guides');
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.getByRole('button', { name: 'Email Marketing' }).click();
  await page.reload();
  await expect(page.getByRole('article')).toHaveText([/Letters to Buyers/]);
  const pdf = await (await page.request.get('/downloads/letters-to-buyers.pdf')).text();
  await expect(page.getByRole('article')).toContainText(`${pdf.match(/\/Type \/Page\b/g).length} pages`);
});

test('a video’s player is fetched on a click, and is gone when its dialog closes', async ({
  page,
  allowErrors,
}) => {
  // The request is answered here, so nothing does leave the machine.
  allowErrors(/A request left the machine: https:\/\/www\.youtube-nocookie\.com\/embed\//);
  await page.route('https://www.youtube-nocookie.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Playing' }),
  );
  await page.goto('/success-stories');
  // The samples play the site's own film, so this one is given the player that a YouTube link would have.
  await page
    .locator('video-button')
    .first()
    .evaluate((button) => (button.dataset.player = 'https://www.youtube-nocookie.com/embed/sample'));
  const player = page.locator('iframe');
  await expect(player).toHaveCount(0);
  await page.getByRole('button', { name: 'Watch the story' }).first().click();
  await expect(player.contentFrame().getByText('Playing')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(player).toHaveCount(0);
});

test('a webinar moves to Recorded when it ends, without a new build', async ({ page }) => {
  await page.clock.setFixedTime('2100-01-01');
  await page.goto('/webinars');
  await expect(page.getByRole('region', { name: 'Recorded' }).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByText('Register Free').filter({ visible: true })).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Nothing is ripe yet' })).toBeVisible();
});

test('a search from the help centre covers pages and articles, and admits to finding nothing', async ({
  page,
}) => {
  await page.goto('/help-center#can-i-get-a-refund');
  await expect(page.locator('#can-i-get-a-refund')).toBeVisible();
  const search = async (words) => {
    await page.getByRole('searchbox').fill(words);
    await page.keyboard.press('Enter');
  };
  await search('refunds');
  const results = page.locator('search-results');
  await expect(results.getByRole('link', { name: 'Help Centre' })).toHaveAttribute('href', '/help-center');
  await expect(results.getByRole('link', { name: /The frost test/ })).toBeVisible();
  await search('AI');
  await expect(results.getByRole('status')).toContainText('results for "AI"');
  await search('asdfgh');
  await expect(results.getByRole('status')).toContainText('Nothing matches');
});

test('the Server Error page files the id that it shows', async ({ page }) => {
  const filed = page.waitForResponse('**/api/errors');
  await page.goto('/500');
  const { id } = await (await filed).json();
  await expect(page.getByText(`Error ID ${id}. Our team has been notified.`)).toBeVisible();
});

test('the home page shows the product straight after its hero, and only integrations that work', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText('The app');
  await expect(page.locator('#integrations').getByRole('listitem')).toHaveText([/Tripod/]);
  await expect(page.locator('#integrations').getByRole('heading', { level: 3 })).toHaveText(['Ladders']);
});
