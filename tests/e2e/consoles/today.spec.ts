import { randomUUID } from 'node:crypto';
import { checkInNow, fromAccount, goTo, nowCard } from '../../support/app.ts';
import { demo, expect, openAs, settled, test } from '../../support/browser.ts';
import { expectShort } from '../../support/check-page.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { newAccount } from '../../support/stack.ts';

const as =
  (request, { token }) =>
  (method, path, data) =>
    request.fetch(`/api/${path}`, {
      method,
      data,
      headers: { Authorization: `Bearer ${token}` },
      failOnStatusCode: true,
    });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('a new member begins with one practice, then does the whole day without leaving Today', async ({
    page,
    request,
    member,
  }) => {
    await as(request, member)('PATCH', 'practice/rhythm', { activitiesADay: 5 });
    await page.reload();
    const now = nowCard(page);
    await expect(page.getByRole('checkbox')).toHaveCount(5);
    await expect(now).toContainText('Start here');
    await expect(page.getByText(/Check in|working towards/)).toHaveCount(0);
    const done = now.getByRole('button', { name: 'Done' });
    await expect(done).toBeInViewport({ ratio: 1 });
    await now.getByLabel('Your response').fill('Fewer <b>meetings</b>');
    await done.dblclick();
    await expect(page.getByText('20% Complete')).toBeVisible();

    const save = now.getByRole('button', { name: 'Save check-in' });
    await expect(page.getByText('What are you working towards?')).toBeVisible();
    await expectShort(page);
    await save.click({ trial: true });
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectAccessible(page);
    await save.click();
    await expect(now).toContainText('Choose from 1 to 5 for sleep');
    await checkInNow(page, '4');

    for (const percent of [40, 60, 80, 100]) {
      await done.click();
      await expect(page.getByText(`${percent}% Complete`)).toBeVisible();
    }
    await now.getByLabel('Your line').fill('A good start');
    await now.getByRole('button', { name: 'Save line' }).click();
    await expect(now).toContainText('That is everything for today');
    await expect(now.getByRole('link', { name: /Choose a time for tomorrow/ })).toBeVisible();
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expect(page).toHaveURL('/dashboard');

    await goTo(page, 'Reflect');
    await expect(page.getByRole('textbox', { name: /entry$/ })).toHaveValue('A good start');
  });

  test('a reminder’s link opens on its activity, and a step can wait', async ({ page, request, member }) => {
    const { activities } = await (await as(request, member)('GET', 'practice/today')).json();
    await page.goto(`/dashboard?do=${activities[2].id}`);
    await expect(nowCard(page).getByRole('heading')).toHaveText(activities[2].title);
    await nowCard(page).getByRole('button', { name: 'Later' }).click();
    await expect(nowCard(page).getByRole('heading')).not.toHaveText(activities[2].title);
    await expect(page.getByText('0% Complete')).toBeVisible();
  });

  test('every screen is two taps away, and no tab of one opens too tall', async ({ page }) => {
    await openAs(page, demo('member'));
    const places = await page.getByRole('navigation', { name: 'Main' }).getByRole('link').allInnerTexts();
    expect(places).toEqual(['Today', 'Reflect', 'Progress', 'Learn', 'Coach']);
    for (const place of places.slice(1)) {
      await goTo(page, place);
      for (const screen of await page
        .getByRole('navigation', { name: `In ${place}` })
        .getByRole('link')
        .allInnerTexts()) {
        await goTo(page, place, screen);
        await expect(page.locator('[aria-current=page]')).toHaveText(screen);
        await settled(page);
        for (const tab of await page.getByRole('tablist').first().getByRole('tab').all()) {
          await tab.click();
          await settled(page);
          await expectShort(page);
        }
      }
    }
    await fromAccount(page, 'Reminder and rest days');
    await expect(page.getByLabel('Remind me at')).toBeVisible();
    await page.goto('/dashboard?tab=activity');
    await expect(page.getByRole('region', { name: 'Recent Activity' })).toBeVisible();
  });

  test('a member looks back on the week, and chooses one thing for the next', async ({ page, member }) => {
    await page.getByRole('checkbox').first().click();
    await expect(page.getByRole('link', { name: 'Check in' })).toBeVisible();
    await checkInNow(page, '2');
    await expect(page.getByRole('link', { name: 'Done: Check in' })).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
      .not.toContain('kokoro.draft');
    await goTo(page, 'Reflect', 'Weekly review');
    await expect(page.getByRole('region', { name: 'How you slept' })).toContainText('2 out of 5 on average');
    await page.getByRole('button', { name: 'Choose this' }).click();
    await expect(page.getByText('Choose one, or write your own')).toBeVisible();
    await page.getByLabel('Or in your own words').fill(`Walk, ${member.name}`);
    await page.getByRole('button', { name: 'Choose this' }).click();
    await expect(page.getByRole('button', { name: 'Choose another' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('region', { name: 'One thing for next week' })).toContainText(
      'Walk, Sample Member',
    );
  });
});

test('Ctrl-K finds a screen by another word for it, a lesson and one’s own writing', async ({
  page,
  request,
  member,
}) => {
  const call = as(request, member);
  const { today } = await (await call('GET', 'practice/today')).json();
  await call('POST', `journal/entries/${today}/lines`, { part: 'mind', text: 'The office in Łódź' });
  async function find(words) {
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('textbox', { name: 'What are you looking for?' })).toBeFocused();
    await page.keyboard.type(words);
    await expect(page.getByRole('search').getByRole('status')).toContainText('found');
  }

  await find('ladders');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Share the ladders');
  await find('lodz');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Mind entry')).toHaveValue('The office in Łódź');
  await page.setViewportSize({ width: 390, height: 844 });
  await find('how do I change my password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Change password' })).toBeInViewport();
});

test('the console’s search finds members for an admin, and only their own clients for a coach', async ({
  page,
  browser,
  baseURL,
}) => {
  await openAs(page, demo('admin'));
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.keyboard.type('trial@example');
  await page.getByRole('region', { name: 'Members' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(demo('trial').name);

  const coach = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await openAs(coach, demo('coach'), '/admin/clients');
  await coach.getByRole('button', { name: 'Search', exact: true }).click();
  await coach.keyboard.type('demo');
  await expect(coach.getByRole('search').getByRole('link')).toHaveText([/member@example\.com/]);
  await coach.context().close();
});

test('a reply appears on an open board by itself, rings the bell, and leads from the inbox to its thread', async ({
  page,
  request,
  member,
}) => {
  const other = as(request, await newAccount('Sample Neighbour'));
  await other('POST', 'account', { plan: 'mind' });
  const id = randomUUID();
  await as(request, member)('PUT', `community/posts/${id}`, { text: `Asked by ${member.id}` });
  await page.goto(`/community?id=${id}`);
  await page.getByLabel('Your reply').fill('Half typed');
  await other('PUT', `community/posts/${randomUUID()}`, { text: 'First answer', parentId: id });
  await expect(page.getByText('First answer')).toBeVisible();
  await page.getByLabel('Your reply').pressSequentially(' @sam');
  await page.getByRole('button', { name: '@Sample Neighbour' }).click();
  await expect(page.getByLabel('Your reply')).toHaveValue('Half typed @Sample Neighbour ');

  await goTo(page, 'Today');
  await other('PUT', `community/posts/${randomUUID()}`, { text: 'Second answer', parentId: id });
  await expect(async () => {
    await page.reload();
    await page.getByRole('link', { name: 'Inbox 1 unread' }).click({ timeout: 3000 });
    await expect(page.getByText('Second answer')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();
  await page.getByLabel('Only here').check();
  await expect(page.getByText('Choice saved')).toBeVisible();
  await page.getByRole('link', { name: /New · / }).click();
  await expect(page.getByRole('article')).toContainText(/First answer.*Second answer/);
});
