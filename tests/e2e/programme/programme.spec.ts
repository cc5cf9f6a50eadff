import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { goTo } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, settled, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const unique = (name) => `${name} ${randomUUID().slice(0, 6)}`;
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

async function openConsole(browser, tab) {
  const page = await (await browser.newContext()).newPage();
  await openAs(page, demo('admin'), `/admin/programme?tab=${tab}`);
  return page;
}

async function fill(dialog, fields) {
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(value);
}

test('staff make an event; a member registers, is told of a move, and follows it in a calendar', async ({
  page,
  member,
  browser,
  request,
}) => {
  const title = unique('Sample workshop');
  const staff = await openConsole(browser, 'events');
  await press(staff, 'New event');
  await fill(staff.getByRole('dialog'), {
    Title: title,
    Speaker: 'Sample Speaker',
    Date: inDays(20),
    Time: '18:00',
  });
  await press(staff, 'Save event');
  await expect(staff.getByText('A virtual event needs a meeting link')).toBeVisible();
  await fill(staff.getByRole('dialog'), { 'Meeting link': 'meet.example.com/room' });
  await press(staff, 'Save event');
  const row = staff.getByRole('row', { name: title });
  await expect(row).toContainText('0 of 20');

  await goTo(page, 'Learn', 'Events');
  const card = page.getByRole('article', { name: title });
  await press(card, 'Register');
  await expect(card.getByRole('link', { name: 'Join Meeting' })).toHaveAttribute(
    'href',
    'https://meet.example.com/room',
  );
  const [file] = await Promise.all([page.waitForEvent('download'), press(card, 'Add to Calendar')]);
  expect(await readFile(await file.path(), 'utf8')).toContain(`SUMMARY:${title}`);

  await press(row, 'Attendees');
  await expect(staff.getByRole('region', { name: 'Coming' })).toContainText(member.email);
  await staff.keyboard.press('Escape');
  await press(row, 'Edit');
  await fill(staff.getByRole('dialog'), { Time: '19:00' });
  await press(staff, 'Save event');
  await nthMail(request, member.email, 2);
  await expect
    .poll(async () => (await request.get('/__local/mail.json', { params: { to: member.email } })).text())
    .toContain(`${title} has moved`);

  await page.getByRole('tab', { name: 'Calendar feed' }).click();
  await press(page, 'Make my feed');
  const feed = await page.getByLabel('Feed address').inputValue();
  expect(await (await request.get(feed)).text()).toContain(title);
  await press(page, 'Revoke');
  await expect(page.getByText('Feed revoked')).toBeVisible();
  expect((await request.get(feed)).status()).toBe(404);

  await page.getByRole('tab', { name: 'Upcoming' }).click();
  await press(card, 'Cancel Registration');
  await expect(card).toContainText('0 of 20 seats taken');
  await staff.context().close();
});

test('a trial member is approved, joins a group, chats live until removed, and books a session', async ({
  page,
  member,
  browser,
  allowErrors,
}) => {
  allowErrors(/403 \(Forbidden\)/);
  const name = unique('Sample group');
  const staff = await openConsole(browser, 'groups');
  await press(staff, 'New group');
  await fill(staff.getByRole('dialog'), {
    Name: name,
    'Weekly from': inDays(3),
    Time: '09:00',
    'Meeting link': 'https://meet.example.com/group',
  });
  await press(staff, 'Save group');
  await press(staff.getByRole('row', { name }), 'Skip a week');
  await staff.getByRole('dialog').getByRole('button', { name: 'Skip' }).first().click();
  await expect(staff.getByRole('button', { name: 'Put back' })).toBeVisible();
  await staff.keyboard.press('Escape');

  await page.goto('/mastermind');
  await press(page, 'Ask for approval');
  await expect(page.getByText('We have your request')).toBeVisible();
  await staff.getByRole('tab', { name: 'Trials' }).click();
  await press(staff.getByRole('row', { name: member.email }), 'Approve');
  await expect(staff.getByText('is approved')).toBeVisible();

  await page.reload();
  const card = page.getByRole('region', { name });
  await press(card, 'Join Group');
  await card.getByRole('link', { name: 'Schedule' }).click();
  await expect(
    page.getByRole('region', { name: 'The next meetings' }).getByText('09:00 to 10:00'),
  ).toHaveCount(6);
  await expect(page.getByText('There is no meeting on')).toBeVisible();
  await page.getByRole('tab', { name: 'Chat' }).click();

  // A second tab stands for another member: it learns of the message only through Firestore.
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByText('Nobody has written yet')).toBeVisible();
  await page.getByRole('textbox', { name: 'Write a message' }).fill('Hello, everyone');
  await page.keyboard.press('Enter');
  await expect(other.getByRole('log')).toContainText('Hello, everyone');
  await expectAccessible(other);

  await staff.getByRole('tab', { name: 'Groups' }).click();
  await press(staff.getByRole('row', { name }), 'Chat');
  await press(staff, 'Remove the message from Sample Member');
  await expect(other.getByRole('log')).toContainText('Removed by a moderator');
  await other.close();
  await staff.keyboard.press('Escape');
  await press(staff.getByRole('row', { name }), 'Members');
  await press(staff, 'Remove Sample Member');
  await expect(staff.getByText('Members (0)')).toBeVisible();
  await page.getByRole('textbox', { name: 'Write a message' }).fill('Anyone there?');
  await page.keyboard.press('Enter');
  await expect(page.getByText('You are not in this group.')).toBeVisible();
  await staff.context().close();

  await page.goto('/coach');
  await press(page, 'Book a session');
  await press(page, 'Later days');
  await page.getByRole('group', { name: 'Time' }).getByRole('button').last().click();
  await press(page, 'Book this time');
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Coaching session');
  await press(page, 'Cancel');
  await press(page, 'Cancel the session');
  await expect(page.getByRole('region', { name: 'Coming up' })).toBeHidden();
});

test('a member posts, replies, reacts and reports, and a moderator answers the report', async ({
  page,
  member,
  browser,
}) => {
  const text = `A first post from ${member.email} <b>as text</b>`;
  await page.goto('/community');
  await page.getByLabel('Share a win').fill(text);
  await press(page, 'Post');
  const post = page.getByRole('article').filter({ hasText: text });
  await press(post, 'Well done');
  await expect(post.getByRole('button', { name: 'Well done 1' })).toHaveAttribute('aria-pressed', 'true');
  await press(post, 'Reply');
  await post.getByLabel('Your reply').fill('And a reply');
  await press(post, 'Send reply');
  await expect(post.getByRole('button', { name: '1 reply' })).toBeVisible();
  await expect(post.getByLabel('Your reply')).toHaveValue('');
  await settled(page);
  await expectAccessible(page);

  const reason = unique('Only a test');
  const notice = page.getByRole('article').filter({ hasText: 'Pinned' }).first();
  await press(notice, 'More');
  await press(notice, 'Report');
  await page.getByLabel('What is wrong with it?').fill(reason);
  await press(page, 'Send report');
  await expect(page.getByText('A moderator will look at it')).toBeVisible();

  const staff = await openConsole(browser, 'community');
  await expect(staff.getByRole('region', { name: 'Reports' })).toContainText(reason);
  await press(staff, 'Dismiss report');
  await expect(staff.getByText('Nothing has been reported')).toBeVisible();
  await press(staff.getByRole('article').filter({ hasText: text }), 'Remove');
  await press(staff.getByRole('dialog'), 'Remove');
  await expect(staff.getByText(text)).toBeHidden();
  await staff.context().close();
  await expect(page.getByText('This post was removed.')).toBeVisible();
});

test('an event left open by one admin does not undo another’s move', async ({ browser }) => {
  const title = unique('Sample clinic');
  const first = await openConsole(browser, 'events');
  await press(first, 'New event');
  await fill(first.getByRole('dialog'), {
    Title: title,
    Speaker: 'Sample Speaker',
    Date: inDays(25),
    Time: '18:00',
    'Meeting link': 'meet.example.com/room',
  });
  await press(first, 'Save event');
  await press(first.getByRole('row', { name: title }), 'Edit');

  const second = await openConsole(browser, 'events');
  await press(second.getByRole('row', { name: title }), 'Edit');
  await fill(second.getByRole('dialog'), { Time: '19:30' });
  await press(second, 'Save event');
  await expect(second.getByRole('row', { name: title })).toContainText('19:30');

  await fill(first.getByRole('dialog'), { Seats: '8' });
  await press(first, 'Save event');
  await expect(first.getByRole('row', { name: title })).toContainText(/19:30.*0 of 8/);
});
