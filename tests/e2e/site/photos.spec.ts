// The fixture's picture is generated noise with detail at every scale, so that it compresses as a photograph does.
import { expect, test } from '../../support/browser.ts';
import { checkPage } from '../../support/check-page.ts';

const COVER = 'Mottled green, like leaves';

for (const [path, alts] of Object.entries({
  '/blog/the-frost-test': [COVER, 'Photograph of Sample Writer'],
  '/founder': [/^Founder of/],
  '/about': [/^Founder of/],
  '/': ['Photograph of Sample Grower'],
}))
  test(`${path} shows its photographs, and is within its budget with them`, async ({ page }) => {
    await checkPage(page, path, 'public');
    for (const name of alts) {
      const photo = page.getByRole('img', { name });
      await photo.scrollIntoViewIfNeeded();
      await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
      await expect(photo).toHaveAttribute('height', /^\d+$/);
    }
  });

test('an article with no cover has its generated art', async ({ page }) => {
  await page.goto('/blog');
  const featured = page.getByRole('region', { name: 'Featured' }).getByRole('article');
  await expect(featured.getByRole('img', { name: COVER })).toHaveCount(1);
  await expect(featured.filter({ hasNot: page.locator('img') }).locator('svg')).toHaveCount(2);
});
