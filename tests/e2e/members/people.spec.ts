import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { signOut, goTo } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, settled, submitSignIn, test } from '../../support/browser.ts';
import { callAs } from '../../support/call-as.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a member hears of a new coach, and chooses what they see', async ({ page, request, member }) => {
  const coach = demo('coach');
  const thread = async () =>
    (await callAs(request, coach, 'GET', `admin/clients/${member.id}/messages`)).items;
  await callAs(request, member, 'POST', 'coaching/messages', {
    id: randomUUID(),
    text: 'For my first coach',
  });
  const { coaches } = await callAs(request, demo('admin'), 'GET', 'admin/staff/coaches');
  const coachId = coaches.find(({ name }) => name === coach.name).id;
  await callAs(request, demo('admin'), 'PATCH', `admin/users/${member.id}`, { coachId });

  await page.reload();
  await page.getByRole('link', { name: 'You have a new coach' }).click();
  await expect(page.getByRole('heading', { name: 'Demo Coach is now your coach' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Save my choice');
  await expect(page.getByRole('button', { name: 'Change' })).toBeVisible();
  expect(await thread()).toEqual([]);

  await press(page, 'Change');
  await page.getByRole('checkbox', { name: /^My messages/ }).check();
  await press(page, 'Save my choice');
  await expect(page.getByText('Demo Coach can now see')).toBeVisible();
  expect(await thread()).toMatchObject([{ text: 'For my first coach' }]);
});

test('a suspended member is told, and can still take their data and leave', async ({
  page,
  request,
  member,
  allowErrors,
}) => {
  allowErrors(/403.*\/api\//, /401.*\/api\//);
  await callAs(request, demo('admin'), 'PATCH', `admin/users/${member.id}`, { suspended: true });
  expect((await nthMail(request, member.email, 2)).subject).toBe('Your account is suspended');
  for (const path of ['/kokoro?tab=journal', '/settings']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'Account suspended' })).toBeVisible();
  }
  await signOut(page);
  await submitSignIn(page, member);
  await expect(page.getByText('You have no subscription running')).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my data')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(member.email);
  await press(page, 'Delete account');
  await page.getByRole('textbox', { name: 'Current password' }).fill(member.password);
  await press(page, 'Delete my account for good');
  await expect(page.getByText('Your account has been deleted')).toBeVisible();
});

test('a lead keeps its source in a second tab, and the owner erases it on request', async ({
  page,
  context,
}) => {
  const email = uniqueEmail('forget');
  await page.goto('/?utm_source=sample-podcast');
  await settled(page);
  const second = await context.newPage();
  await second.goto('/book');
  await second.getByRole('button', { name: 'Later days' }).click();
  await second.getByRole('group', { name: 'Time' }).getByRole('button').last().click();
  await second.getByLabel('Full name').fill('Sample Forgotten');
  await second.getByRole('main').getByLabel('Email').fill(`${email}\u200b`);
  await press(second, 'Book this time');
  await expect(second.getByRole('heading', { name: 'You are booked in' })).toBeVisible();

  await openAs(page, demo('owner'));
  await goTo(page, 'Sales');
  await page.getByRole('row', { name: email }).getByRole('link').first().click();
  await expect(page.getByRole('region', { name: 'About' })).toContainText('sample-podcast');
  await press(page, 'Erase');
  await press(page, 'Erase for good');
  await expect(page.getByText('Erased', { exact: true })).toBeVisible();
  await settled(page);
  await expect(page.getByRole('row', { name: email })).toHaveCount(0);
});
