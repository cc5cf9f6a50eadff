// The American fixture, which is what `kokoro init` makes, with a logo, a course and a download added.
import { globSync, readFileSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';
import { pagesIn } from '#local/bench/built-pages.ts';
import { demo, expect, nthMail, openAs, settled, test } from '../../support/browser.ts';
import { checkPage } from '../../support/check-page.ts';
import { injectSignIn } from '../../support/inject-sign-in.ts';
import { signedInAgain, uniqueEmail } from '../../support/stack.ts';

const SITE = process.env.TEST_AMERICAN_SITE;
const VIEWERS = { member: demo('member'), admin: demo('owner') };

const ANOTHER_BUSINESS = /£|(Heart|Mind|Spirit) Path|Samaritans|Irreplaceable Choice|Sample Orchard/;
const NOT_THEIRS =
  /£|\bKokoro\b|mastermind|group coaching|Polar|brand score|webinar|programme|cancelled|enquir|\bVAT\b|England/i;

/** The libraries that read zips and HTML list every symbol, and a pound sign among them is no price. */
const CHARACTER_TABLE = /\P{ASCII}{8}£\P{ASCII}{8}/gu;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectTheirPdf(bytes, words) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  expect((await pdf.getPage(1)).view, 'US Letter, in points').toEqual([0, 0, 612, 792]);
  const { text } = await extractText(pdf, { mergePages: true });
  expect(text).toMatch(words);
  expect(text).not.toMatch(ANOTHER_BUSINESS);
}

for (const { path, kind } of pagesIn(SITE)) {
  test(`${path} is light, accessible, whole and theirs (${kind})`, async ({ page, allowErrors }) => {
    if (path === '/404') allowErrors(/status of 404.*\/404\)$/);
    if (VIEWERS[kind]) await injectSignIn(page, VIEWERS[kind]);
    await checkPage(page, path, kind);
    // The cookie policy names what is stored in the browser, whose keys are the same for everyone.
    if (path !== '/cookies')
      expect((await page.locator('body').innerText()).match(NOT_THEIRS)?.[0]).toBeUndefined();
  });
}

test('nothing in the built site is another business’s', async () => {
  for (const file of globSync('**/*.{html,js,css,json,xml,txt,svg,vtt,webmanifest}', { cwd: SITE })) {
    const text = readFileSync(`${SITE}/${file}`, 'utf8').replace(CHARACTER_TABLE, '');
    expect.soft(text.match(ANOTHER_BUSINESS)?.[0], file).toBeUndefined();
  }
  expect(globSync(['tour/*', 'rss.xml', 'blog*', 'mastermind*', 'devices*'], { cwd: SITE })).toEqual([]);
  await expectTheirPdf(readFileSync(`${SITE}/downloads/first-week.pdf`), /Executive is \$1,500 a month/);
});

test('a part that is off has no API, and neither chat speaks of it', async ({ request }) => {
  const headers = { Authorization: `Bearer ${(await signedInAgain(demo('member'))).token}` };
  const { paths } = await (await request.get('/api/openapi.json')).json();
  const ofPartsOff =
    /\/(events|groups|community|media|opportunities|course-drafts|brand|polar|check-ins|webinar-|affiliate-)/;
  expect(Object.keys(paths).filter((path) => ofPartsOff.test(path) && !path.includes('analytics'))).toEqual(
    [],
  );
  expect((await request.get('/api/groups', { headers })).status()).toBe(404);

  for (const text of [
    'How did I sleep this week?',
    'What is my brand score?',
    'When is my next mastermind?',
  ]) {
    const [chat, id] = [crypto.randomUUID(), crypto.randomUUID()];
    const { turns } = await (
      await request.post(`/api/assistant/chats/${chat}/messages`, { headers, data: { id, text } })
    ).json();
    expect(turns[0].text).not.toMatch(/Polar|out of 100|Samaritans/);
    for (const { href } of turns[0].links) expect((await request.get(href)).status(), href).toBe(200);
  }
});

test('a visitor goes from pricing to payment, and a dearer plan opens a locked lesson', async ({
  page,
  request,
  allowErrors,
}) => {
  allowErrors(/status of 40[23]/);
  const email = uniqueEmail('chicago');
  const lesson = '/courses/board-room?lesson=the-first-slide';
  await page.goto('/pricing');
  await expect(page.getByRole('article', { name: 'Executive' })).toContainText('$1,500 a month');
  await page
    .getByRole('article', { name: 'Foundations' })
    .getByRole('link', { name: /Free Trial/ })
    .click();
  await expect(page.getByRole('radio', { name: /Foundations.*\$250 a month/ })).toBeChecked();
  await page.getByRole('textbox', { name: 'Full name' }).fill('Sample Visitor');
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill('a-password');
  await press(page, 'Start 7-Day Free Trial');
  await page.waitForURL(/\/dashboard$/);

  await page.goto('/settings/subscription');
  await press(page, 'Choose Foundations');
  await page.getByRole('radio', { name: '4242' }).check();
  await press(page, 'Subscribe');
  await expect(
    page.getByText(/^\$250 a month\. Your first payment is on [A-Z][a-z]+ \d+, \d{4}\.$/),
  ).toBeVisible();
  await request.post('/__local/clock', { data: { advanceDays: 8 } });

  await page.goto(lesson);
  await expect(page.getByText(/comes with Executive/i)).toBeVisible();
  await expect(page.getByText('Put the decision')).toHaveCount(0);

  await page.goto('/settings/subscription');
  await expect(page.getByRole('region', { name: 'Recent payments' })).toContainText('$250');
  await press(page, 'Manage Subscription');
  await page.getByRole('radio', { name: 'Executive, $1,500 a month' }).check();
  await press(page, 'Change plan');
  await page.getByRole('link', { name: 'Back to the site' }).click();
  await expect(page.getByText(/^\$1,500 a month/)).toBeVisible();
  await page.goto(lesson);
  await expect(page.getByText('Put the decision')).toBeVisible();

  const headers = {
    Authorization: `Bearer ${(await signedInAgain({ email, password: 'a-password' })).token}`,
  };
  await expectTheirPdf(
    await (await request.get('/api/proof/pdf', { headers })).body(),
    /\$[\d,.]+\s+Fees paid/,
  );
  expect((await request.post('/api/billing/cancel', { headers })).ok()).toBe(true);
  await expect
    .poll(async () =>
      JSON.stringify(await (await request.get('/__local/mail.json', { params: { to: email } })).json()),
    )
    .toContain('Your subscription is canceled');
  expect((await nthMail(request, email)).subject).toBe('Welcome to Sample Lakeshore');
  expect(await (await request.get('/__local/mail.json')).text()).not.toMatch(ANOTHER_BUSINESS);
});

test('the owner’s figures are in dollars', async ({ page }) => {
  await openAs(page, demo('owner'));
  await settled(page);
  await expect(page.getByRole('region', { name: 'Monthly Revenue' })).toContainText(/\$[1-9][\d,]+/);
});
