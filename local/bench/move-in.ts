import { join, relative } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { paths } from '#domain/site/paths.ts';
import { ROOT } from '#tooling/root.ts';
import { buildSite } from '../build-site.ts';
import { findBrowser, OFFLINE_FLAGS } from '../programs/browser.ts';
import { withProjectCopy } from '../project-copy.ts';
import { signInAs } from '../seed/sign-in.ts';
import { urlOf } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';
import { seconds } from './seconds.ts';
import { wordPressExport } from './wordpress-export.ts';

const POSTS = 1000;
const PARAGRAPH = `<!-- wp:paragraph -->\n<p>${'A sentence of about the usual length, written to be counted. '.repeat(6)}It has <em>stress</em> and <a href="/2020/03/sample-1/">a link</a>.</p>\n<!-- /wp:paragraph -->\n`;
const CONTENT = `<h2>A heading</h2>\n${PARAGRAPH.repeat(3)}`.repeat(5);

async function moveIn(page: Page): Promise<void> {
  const items = Array.from({ length: POSTS }, (_, id) => ({
    id,
    content: CONTENT,
    more: `<category domain="category">Subject ${id % 6}</category><category domain="post_tag">topic ${id % 20}</category>`,
  }));
  const press = (name: RegExp): Promise<void> => page.getByRole('button', { name }).last().click();
  const shown = (text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();
  const report = (what: string, time: number): void => console.log(`${what}: ${time.toFixed(1)} s`);
  const openLibrary = (): Promise<unknown> =>
    page.goto(paths.adminContent).then(() => shown(/^Show [\d,]+ more$/));

  await page.goto(paths.adminMoveIn);
  await page
    .getByLabel('Export file')
    .setInputFiles({ name: 'blog.xml', mimeType: 'text/xml', buffer: Buffer.from(wordPressExport(items)) });
  const previewed = await seconds(() => press(/^Preview$/).then(() => shown('2. Check and import')));
  const imported = await seconds(() => press(/^Import /).then(() => shown('3. Publish')));
  report(
    `Preview ${previewed.toFixed(1)} s, import ${imported.toFixed(1)} s. ${POSTS} posts as drafts`,
    previewed + imported,
  );
  report('Opening Content, with the drafts', await seconds(openLibrary));

  await page.goto(paths.adminMoveIn);
  await press(/^Publish /);
  report(
    'Checking and committing them',
    await seconds(() => press(/^Publish /).then(() => shown(/^1,000 drafts were published/))),
  );
  report('Building the site', await seconds(() => shown('is live.')));
  report('Opening Content afterwards', await seconds(openLibrary));
}

/** A WordPress export of a thousand posts of a thousand words, with no pictures, through the real page. */
export function benchMoveIn(): Promise<void> {
  return withProjectCopy((root) => {
    const site = join(root, 'dist');
    async function measure(port: number): Promise<void> {
      const browser = await chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });
      try {
        const context = await browser.newContext({ baseURL: urlOf(port) });
        await signInAs(await context.newPage(), 'owner');
        context.setDefaultTimeout(600_000);
        await moveIn(await context.newPage());
      } finally {
        await browser.close();
      }
    }
    return withStack(
      () => buildSite(site, { demo: true, root, content: 'content' }).then(() => site),
      measure,
      {
        demo: true,
        content: relative(ROOT, join(root, 'content')),
      },
    );
  });
}
