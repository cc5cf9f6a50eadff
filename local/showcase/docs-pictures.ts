import { mkdir } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { paths } from '#domain/site/paths.ts';
import { fromRoot } from '#tooling/root.ts';
import { DEMO } from '../seed/demo-accounts.ts';
import { signInAs } from '../seed/sign-in.ts';
import { openScreen, settle } from './open-screen.ts';

const FOLDER = fromRoot('docs/images');

/** The README shows three screens in a row, so each is as narrow as it can be and still have its sidebar. */
const README_WINDOW = { width: 1024, height: 900 };
const WINDOW = { width: 1280, height: 1000 };
const SIDEBAR_WIDTH = 272;

async function keep(name: string, picture: Buffer): Promise<void> {
  await sharp(picture).webp({ quality: 80, effort: 6 }).toFile(`${FOLDER}/${name}.webp`);
}

async function keepWindow(name: string, page: Page): Promise<void> {
  await keep(name, await page.screenshot({ animations: 'disabled' }));
}

/** The top of the screen, without the sidebar. */
async function keepTop(name: string, page: Page, height: number): Promise<void> {
  const clip = { x: SIDEBAR_WIDTH, y: 0, width: WINDOW.width - SIDEBAR_WIDTH, height };
  await keep(name, await page.screenshot({ clip, animations: 'disabled' }));
}

async function pictureSite(page: Page): Promise<void> {
  await openScreen(page, paths.home);
  await page.getByRole('button', { name: 'No thanks' }).click();
  await openScreen(page, paths.home);
  await keepWindow('site', page);
}

async function pictureApp(page: Page): Promise<void> {
  await signInAs(page, 'member');
  await openScreen(page, paths.dashboard);
  await keepWindow('app', page);

  await page.setViewportSize(WINDOW);
  await openScreen(page, paths.practice);
  await keep('lighter-day', await page.getByRole('region', { name: 'Today', exact: true }).screenshot());
  await openScreen(page, paths.coachTab('brief'));
  await keep('brief', await page.getByRole('tabpanel', { name: 'Brief' }).screenshot());
}

async function pictureConsole(page: Page): Promise<void> {
  await signInAs(page, 'owner');
  await openScreen(page, paths.admin);
  await keepWindow('console', page);

  await page.setViewportSize(WINDOW);
  await openScreen(page, paths.adminSettings);
  await keepTop('set-up', page, 800);
  await openScreen(page, paths.adminUsers);
  await page
    .getByRole('row')
    .filter({ hasText: DEMO.member.email })
    .getByRole('link', { name: 'View' })
    .click();
  await page.getByRole('region', { name: 'Billing' }).waitFor();
  await settle(page);
  await keepTop('member-page', page, 850);
}

async function pictureDesk(page: Page): Promise<void> {
  await signInAs(page, 'coach');
  await page.setViewportSize(WINDOW);
  await openScreen(page, paths.adminClients);
  await keepTop('desk', page, 670);
}

/** The pictures in the README and the docs. `newPage` must give a page that nobody is signed in to. */
export async function takeDocsPictures(newPage: () => Promise<Page>): Promise<void> {
  await mkdir(FOLDER, { recursive: true });
  for (const picture of [pictureSite, pictureApp, pictureConsole, pictureDesk]) {
    const page = await newPage();
    await page.setViewportSize(README_WINDOW);
    await picture(page);
    await page.close();
  }
}
