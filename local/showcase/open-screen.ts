import type { Page } from '@playwright/test';

export async function settle(page: Page): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
}

/** Opens a screen without the local stack's own banner, which no member sees. */
export async function openScreen(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.evaluate(() => {
    document.querySelector('a[href="/__local"]')?.closest('body > *')?.remove();
    for (const { style } of [document.documentElement, document.body])
      style.setProperty('--banner-height', '0px');
  });
  await settle(page);
}
