import { DAY } from '#domain/time/durations.ts';
import { checkInNow, goTo, nowCard, signOut } from '../../support/app.ts';
import { expect, test } from '../../support/browser.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

test.beforeEach(async ({ page, member, allowErrors }) => {
  allowErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|fetching the script/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(member.name.split(' ')[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

async function doTheDay(page, line) {
  const now = nowCard(page);
  for (const tick of await page.getByRole('region', { name: 'Daily Practice' }).getByRole('checkbox').all())
    await tick.click();
  await checkInNow(page, '4');
  await now.getByLabel('Your line').fill(line);
  await now.getByRole('button', { name: 'Save line' }).click();
  await expect(now).toContainText('That is everything for today');
}

test('with no network the app opens on each new day, and what was done is sent later under its own date', async ({
  page,
  context,
  request,
  member,
}) => {
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByText('No connection.')).toBeVisible();
  await doTheDay(page, 'On the first day');

  await context.clock.setSystemTime(Date.now() + DAY);
  await page.goto('/dashboard');
  await expect(page.getByText(/, day 2$/)).toBeVisible();
  await doTheDay(page, 'On the second day');
  await goTo(page, 'Reflect');
  await page.getByLabel('Your line').fill('And more');
  await page.getByRole('button', { name: 'Add to the day’s entry' }).click();
  await expect(page.getByText('11 changes are safe on this device')).toBeVisible();
  await goTo(page, 'Learn');
  await expect(page.getByRole('alert')).toContainText('We could not reach the server');

  await request.post('/__local/clock', { data: { advanceDays: 2 } });
  await context.clock.setSystemTime(Date.now() + 2 * DAY);
  await context.setOffline(false);
  await expect(page.getByText('Orchard Foundations')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain('kokoro.draft');
  await goTo(page, 'Today');
  await expect(page.getByText('2-day streak')).toBeVisible();
  await expect(page.getByText('0% Complete')).toBeVisible();
  await goTo(page, 'Reflect');
  await expect(page.getByRole('region', { name: 'Past entries' }).getByRole('listitem')).toHaveText([
    /On the second day And more/,
    /On the first day/,
  ]);
  const headers = { Authorization: `Bearer ${member.token}` };
  expect((await (await request.get('/api/performance', { headers })).json()).counts.checkIns).toBe(2);
});

test('the journal comes back with the connection, and points to a line that was left unfinished', async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto('/journal');
  await page.getByLabel('Your line').fill('Half a thought');
  await context.setOffline(false);
  await expect(page.getByLabel('Heart entry')).toBeVisible();
  await page.getByRole('link', { name: 'Open it' }).click();
  await expect(nowCard(page).getByLabel('Your line')).toHaveValue('Half a thought');
});

test('on a signal too weak to answer, Today still opens', async ({ page, context }) => {
  await context.route(/\/api\/|googleapis/, () => undefined);
  await page.reload();
  await page.getByRole('checkbox').first().click();
  await page.reload();
  await expect(page.getByText('33% Complete')).toBeVisible();
});

test('signing out with no network asks about what is waiting, then leaves nothing private', async ({
  page,
  context,
  member,
}) => {
  await context.setOffline(true);
  await nowCard(page).getByLabel('Your response').fill('A private thought');
  await nowCard(page).getByRole('button', { name: 'Done' }).click();
  await signOut(page);
  await page.getByRole('button', { name: 'Erase it and sign out' }).click();
  await expect(page.getByRole('button', { name: 'Sign In', exact: true })).toBeVisible();

  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const replies = await Promise.all(stores.map((store) => store.matchAll()));
    return (await Promise.all(replies.flat().map((reply) => reply.text()))).join();
  });
  expect(cached).toContain('data-app="member"');
  const kept = JSON.stringify(await context.storageState({ indexedDB: true }));
  for (const secret of ['A private thought', member.id, member.email, member.name])
    expect((cached + kept).includes(secret), secret).toBe(false);
});
