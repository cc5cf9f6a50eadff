import sharp from 'sharp';
import { wordPressExport } from '#local/bench/wordpress-export.ts';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { press } from '../../support/editor.ts';
import { term, upload } from '../../support/moving-in.ts';
import { zipFile } from '../../support/zip-file.ts';
import { expectAccessible, expectLinksToWork } from '../../support/page-checks.ts';

test.setTimeout(600_000);

const ITEMS = [
  {
    id: 1,
    title: 'Pruning in frost',
    slug: 'pruning',
    content: `Wait for a mild day.\n\n[caption]<img src="${upload('wall-300x200.jpg')}" alt="A teal wall"> Our yard[/caption]\n\n<a href="/?page_id=2">Who we are</a>`,
    more: term('category', 'Winter work'),
  },
  {
    id: 2,
    type: 'page',
    title: 'Ομάδα',
    slug: '%ce%bf%ce%bc',
    link: '/about/%ce%bf%ce%bc/',
    content: `<img src="${upload('team.jpg')}" alt="Us"><img src="${upload('gone.jpg')}" alt="Gone">`,
  },
  { id: 3, type: 'page', title: 'Old prices', slug: 'pricing', link: '/pricing/' },
  { id: 4, title: 'For clients', more: '<wp:post_password>x</wp:post_password>' },
];

test('an admin moves a WordPress blog in, and its old addresses lead to it', async ({
  page,
  request,
  allowErrors,
}) => {
  const wall = await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const zip = await zipFile({ 'uploads/2020/03/wall.jpg': new Uint8Array(wall) });
  const choose = (label, name, buffer) =>
    page.getByLabel(label).setInputFiles({ name, mimeType: '', buffer });
  // The stack would look for the old site on the real web, so this answers in its place.
  await page.route('**/api/admin/move-in/picture?*', (route) =>
    route.request().url().endsWith('team.jpg')
      ? route.fulfill({
          body: wall,
          headers: { 'Content-Disposition': 'attachment; filename="picture.bin"' },
        })
      : route.fulfill({ status: 404, json: { error: { code: 'not_found', message: 'It answered 404.' } } }),
  );
  // A new category restarts the local stack's API.
  allowErrors(/404/, /ERR_CONNECTION_\w+ .*publications/);
  await openAs(page, demo('admin'), '/admin/move-in');
  await choose('Export file', 'blog.xml', Buffer.from(wordPressExport(ITEMS)));
  await choose('Zip of its pictures', 'uploads.zip', Buffer.from(await zip.arrayBuffer()));
  await press(page, 'Preview');
  await expect(page.getByText('This site already uses /pricing')).toBeVisible();
  await expect(page.getByText('1 in the zip and 2 to copy from the web')).toBeVisible();
  await press(page, 'Import 4 drafts');
  await expect(page.getByRole('region', { name: '3. Publish' })).toContainText('behind a password');
  await expect(page.getByText('gone.jpg was not copied. It answered 404.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Publish 3 drafts');
  await page.getByRole('dialog').getByRole('button', { name: 'Publish 3 drafts' }).click();
  await expect(page.getByText('“Your old blog” is live.')).toBeVisible({ timeout: 240_000 });

  const answers = {
    '/2020/03/pruning/': [301, '/blog/pruning'],
    '/about/%ce%bf%ce%bc/': [301, encodeURI('/ομ')],
    '/feed/': [301, '/rss.xml'],
    '/pricing': [200, undefined],
    '/2020/03/sample-4': [404, undefined],
    '/blog/sample-4': [404, undefined],
  };
  for (const [path, answer] of Object.entries(answers)) {
    const reply = await request.get(path, { maxRedirects: 0 });
    expect([reply.status(), reply.headers().location], path).toEqual(answer);
  }
  await page.goto('/?p=1');
  await expect(page.getByRole('figure').getByText('Our yard')).toBeVisible();
  await expect(page.getByRole('img', { name: 'A teal wall' })).not.toHaveJSProperty('naturalWidth', 0);
  await expectLinksToWork(page, request);
  await page.getByRole('link', { name: 'Who we are' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ομάδα');
  await expect(page.getByRole('img', { name: 'Us', exact: true })).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
});
