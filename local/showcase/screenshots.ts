import { globSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { isOffered } from '#domain/site/offered.ts';
import { SCREEN_PATHS } from '#domain/site/sections.ts';
import { fromRoot } from '#tooling/root.ts';
import { openScreen, settle } from './open-screen.ts';

/** All but the sidebar, whose words would be too small to read at the size that a page shows it. */
const CONTENT = { x: 272, y: 0, width: 1008, height: 720 };

export async function takeScreenshots(page: Page): Promise<void> {
  await mkdir(fromRoot('public/tour'), { recursive: true });
  // One of a part that is off would not be taken again, and would keep the old look.
  for (const old of globSync(fromRoot('public/tour/*.avif'))) await rm(old);
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const [name, path] of Object.entries(SCREEN_PATHS)) {
    if (!isOffered(path)) continue;
    await openScreen(page, path);
    if (name === 'voice') {
      for (const index of [0, 1]) await page.getByRole('checkbox').nth(index).click();
      await page.getByRole('button', { name: 'Edit this draft' }).and(page.locator(':enabled')).waitFor();
      await settle(page);
    }
    // Light comes last, since the film that follows is made in it.
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await sharp(await page.screenshot({ clip: CONTENT, animations: 'disabled' }))
        .avif({ quality: 45, effort: 6 })
        .toFile(fromRoot('public/tour', `${name}${colorScheme === 'dark' ? '-dark' : ''}.avif`));
    }
  }
}
