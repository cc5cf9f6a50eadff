import { randomUUID } from 'node:crypto';
import { BLANK } from '#domain/members/sharing/journal-parts.ts';
import { signOut } from '../../support/app.ts';
import { demo, expect, settled, signIn, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { signedInAgain } from '../../support/stack.ts';

const JOURNAL = '/kokoro?tab=journal';
const LESSON = '/courses/orchard-foundations?lesson=read-the-ground';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const saved = (page) => expect(page.getByRole('status').getByText('Saved', { exact: true })).toBeVisible();
const onDevice = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function open(context, path) {
  const page = await context.newPage();
  await page.goto(path);
  await settled(page);
  return page;
}

/** The browser frees a closed tab's locks a moment later, and until then its drafts are still its own. */
async function closeAndLetGo(tab, other) {
  await tab.close();
  await other.goto('/robots.txt');
  await expect.poll(() => other.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
}

/** The member on another device. */
function elsewhere(request, { token }) {
  const headers = { Authorization: `Bearer ${token}` };
  const read = async () => (await request.get('/api/journal/entry', { headers })).json();
  async function write(parts) {
    const { date, revision, parts: before } = await read();
    const data = {
      parts: { ...before, ...parts },
      baseRevision: revision,
      writer: { id: randomUUID(), sequence: 0 },
    };
    await request.put(`/api/journal/entries/${date}`, { headers, data });
  }
  return { read, write };
}

test('what two tabs wrote offline is all sent, from any screen, with the common start once', async ({
  page,
  context,
  request,
  member,
  allowErrors,
}) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED/, /409.*\/api\/journal/);
  const { read, write } = elsewhere(request, member);
  await write({ heart: 'A slow start.' });
  const tabs = [await open(context, JOURNAL), await open(context, JOURNAL)];
  await context.setOffline(true);
  for (const [index, tab] of tabs.entries()) {
    await tab.getByLabel('Heart entry').fill(`A slow start. From tab ${index}.`);
    await expect(tab.getByText('Your text is safe on this device')).toBeVisible();
  }
  for (const tab of tabs) await tab.close();
  await context.setOffline(false);
  // The browser may let go of either closed tab first.
  await expect
    .poll(async () => (await read()).parts.heart)
    .toMatch(/^A slow start\. From tab (0\.\n\nFrom tab 1|1\.\n\nFrom tab 0)\.$/);
  await expect.poll(() => onDevice(page)).not.toContain('From tab');
});

test('unsent text as release 1.0 kept it is sent too', async ({ page, request, member }) => {
  const { read } = elsewhere(request, member);
  const kept = {
    [(await read()).date]: { parts: { ...BLANK, mind: 'Kept.' }, baseRevision: 0, writerId: randomUUID() },
  };
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`kokoro.journal.${member.id}`, JSON.stringify(kept)],
  );
  await page.reload();
  await expect.poll(async () => (await read()).parts.mind).toBe('Kept.');
});

test('Delete on a stale device shows what was added, and erases nothing', async ({
  page,
  request,
  member,
  allowErrors,
}) => {
  allowErrors(/409.*\/api\/journal/);
  await page.goto(JOURNAL);
  await page.getByLabel('Heart entry').fill('Mine.');
  await saved(page);
  await elsewhere(request, member).write({ heart: 'Mine. And more.' });
  await button(page, 'Delete').click();
  await button(page, 'Delete the entry').click();
  await expect(page.getByText('Nothing was deleted')).toBeVisible();
  await expect(page.getByLabel('Heart entry')).toHaveValue('Mine. And more.');
});

test('the switch under one part shares that part, and goes off when the part is replaced', async ({
  page,
  member,
}) => {
  expect(member.id).toBeTruthy();
  await page.goto(JOURNAL);
  await page.getByLabel('Heart entry').fill('Proud of the talk.');
  await page.getByLabel('Share with my coach').click();
  await expect(page.getByText('Your coach can read the Heart part')).toBeVisible();
  await page.getByRole('tab', { name: 'Mind' }).click();
  await page.getByLabel('Mind entry').fill('Private.');
  await expect(page.getByText('Only you can read the Mind part')).toBeVisible();
  await page.getByRole('tab', { name: 'Heart' }).click();
  await page.getByLabel('Heart entry').fill('Something else entirely.');
  await expect(page.getByText('Only you can read the Heart part')).toBeVisible();
});

test('a lesson’s answer outlasts its tab, and signing out asks and then leaves nothing', async ({
  page,
  context,
  member,
}) => {
  const first = await open(context, LESSON);
  await first.getByLabel('Your answer').fill('A private thought');
  await closeAndLetGo(first, page);
  await page.goto(LESSON);
  await expect(page.getByLabel('Your answer')).toHaveValue('A private thought');

  await signOut(page);
  await expect(page.getByRole('dialog').getByRole('link')).toContainText('Your answer');
  await expectAccessible(page);
  await button(page, 'Stay signed in').click();
  expect(await onDevice(page)).toContain('A private thought');
  await signOut(page);
  await button(page, 'Erase it and sign out').click();
  await page.waitForURL(/signin/);
  expect(await onDevice(page)).not.toMatch(new RegExp(`private thought|${member.id}`));
});

test('unsent writing outlasts a sign-out from elsewhere, for its writer alone', async ({
  page,
  context,
  request,
  member,
  allowErrors,
}) => {
  allowErrors(/401.*\/api\//, /400.*accounts:lookup/);
  async function writeAndBeSignedOut(text) {
    await page.goto(LESSON);
    await page.getByLabel('Your answer').fill(text);
    const headers = { Authorization: `Bearer ${(await signedInAgain(member)).token}` };
    await expect(await request.delete('/api/account/sessions', { headers })).toBeOK();
    await page.goto('/dashboard');
    await page.waitForURL(/signin/);
  }
  await writeAndBeSignedOut('Written on the train');
  await signIn(page, member);
  await expect((await open(context, LESSON)).getByLabel('Your answer')).toHaveValue('Written on the train');
  await context.pages()[1].close();

  await writeAndBeSignedOut('For nobody else');
  await signIn(page, demo('trial'));
  expect(await onDevice(page)).not.toMatch(/For nobody else|on the train/);
});

test('a form keeps its long field until it is sent, and not after', async ({ page, member }) => {
  expect(member.id).toBeTruthy();
  await page.goto('/feedback');
  await page.getByLabel('Description').fill('A long idea');
  await page.reload();
  await expect(page.getByLabel('Description')).toHaveValue('A long idea');
  await page.getByLabel('Title').fill('An idea');
  await page.getByLabel('Title').press('Enter');
  await expect(page.getByLabel('Description')).toHaveValue('');
  await expect.poll(() => onDevice(page)).not.toContain('A long idea');
});

test('a visitor’s message outlasts its tab, and can be discarded', async ({ page, context }) => {
  const first = await open(context, '/contact');
  await expect(first.locator('main form [type=submit]').first()).toBeEnabled();
  await first.getByLabel('Message *').fill('Half a question');
  await closeAndLetGo(first, page);
  await page.goto('/contact');
  await page.getByLabel('Message *').scrollIntoViewIfNeeded();
  await expect(page.getByLabel('Message *')).toHaveValue('Half a question');
  await button(page, 'Discard draft').click();
  await expect(page.getByLabel('Message *')).toHaveValue('');
  expect(await onDevice(page)).not.toContain('Half a question');
});

test.describe('on a device that is set to another time zone', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('times are the member’s own', async ({ page, request, member }) => {
    const headers = { Authorization: `Bearer ${member.token}` };
    await request.patch('/api/settings', { headers, data: { timeZone: 'Pacific/Pago_Pago' } });
    const reply = page.waitForResponse('**/api/performance');
    await page.goto('/performance');
    const there = new Date((await (await reply).json()).now).toLocaleDateString('en-GB', {
      dateStyle: 'medium',
      timeZone: 'Pacific/Pago_Pago',
    });
    await expect(page.getByText(`Last updated ${there}`)).toBeVisible();
  });
});
