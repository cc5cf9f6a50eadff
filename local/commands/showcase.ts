import { chromium, type Page } from '@playwright/test';
import { LOCALE, TURNED_OFF } from '#business';
import { openContent } from '#domain/catalogue/open-content.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { recordMade } from '#tooling/site/pictures.ts';
import { builtSite } from '../build-site.ts';
import { findBrowser, OFFLINE_FLAGS } from '../programs/browser.ts';
import { findOnPath } from '../programs/find-on-path.ts';
import { signInAs } from '../seed/sign-in.ts';
import { takeDocsPictures } from '../showcase/docs-pictures.ts';
import { recordReplies } from '../showcase/replies.ts';
import { takeScreenshots } from '../showcase/screenshots.ts';
import { recordTour } from '../showcase/tour.ts';
import { urlOf } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';

/** Uses a fresh demo, and keeps what the public site and the docs show of it: data, pictures and a film. */
export async function run(): Promise<void> {
  const canFilm = Boolean(findOnPath('ffmpeg')) && TURNED_OFF.length === 0;
  const content = openContent(readContentFile, { samples: true });
  await withStack(builtSite, async (port) => {
    const browser = await chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });
    const newPage = (): Promise<Page> =>
      browser.newPage({ baseURL: urlOf(port), locale: LOCALE, timezoneId: content.site.timeZone });
    try {
      if (canFilm) await takeDocsPictures(newPage);
      const page = await newPage();
      await signInAs(page, 'member');
      await recordReplies(page);
      await takeScreenshots(page);
      if (canFilm) await recordTour(page);
    } finally {
      await browser.close();
    }
  });
  recordMade(canFilm ? ['screenshots', 'film'] : ['screenshots'], content);
  if (!canFilm)
    console.log('The film and the docs’ pictures were not made. They need ffmpeg, and every part turned on.');
  console.log('Look at what has changed in public/tour/, and commit it with the rest.');
}
