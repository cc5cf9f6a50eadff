import { unfold } from '../../support/app.ts';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const card = (page, name) => page.getByRole('region', { name, exact: true });
const ledger = (page) => page.getByRole('listitem').filter({ hasText: /^(Given|Used|Returned) · / });

test('a coach books for a client and marks who came, and both see one ledger', async ({
  page,
  member,
  browser,
  request,
}) => {
  // A new member's coach is the owner.
  const coach = await (await browser.newContext()).newPage();
  await openAs(coach, demo('owner'), `/admin/users?id=${member.id}`);
  await press(coach, 'Give credits');
  await coach.getByLabel('How many').fill('3');
  await coach.getByLabel('Reason').fill('A welcome');
  await press(coach, 'Give');
  await expect(ledger(coach)).toHaveText([/Given.*A welcome\+3/]);

  await coach.goto(`/admin/clients?id=${member.id}`);
  for (const booked of [1, 2, 3]) {
    await press(coach, 'Book a session');
    await coach.getByRole('group', { name: 'Day' }).getByRole('button').nth(1).click();
    await coach.getByRole('group', { name: 'Time' }).getByRole('button').first().click();
    await expect(coach.getByText('It uses one of their credits.')).toBeVisible();
    await press(coach, 'Book this time');
    await expect(card(coach, 'Coming up').getByRole('listitem')).toHaveCount(booked);
  }
  await press(card(coach, 'Coming up').getByRole('listitem').last(), 'Cancel');
  await press(coach, 'Cancel the session');
  await expect(ledger(coach).first()).toContainText('Returned');

  await request.post('/__local/clock', { data: { advanceDays: 7 } });
  await coach.goto('/admin/clients');
  const unmarked = card(coach, 'Did they come?').getByRole('listitem').filter({ hasText: 'Sample Member' });
  await expect(unmarked).toHaveCount(2);
  await expectAccessible(coach);
  await unmarked.first().getByRole('button', { name: 'Missed' }).dblclick({ delay: 100 });
  await expect(unmarked.getByRole('button', { pressed: true })).toHaveText(['Missed']);
  await unmarked.last().getByRole('link', { name: 'Sample Member' }).click();
  await press(card(coach, 'Past sessions').getByRole('listitem').last(), 'Attended');
  await expect(ledger(coach)).toHaveText([/^Returned/, /^Used/, /, missed/, /, attended/, /^Given/]);

  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto('/coach');
  await expect(card(page, 'Past sessions').getByRole('listitem')).toHaveText([/Missed/, /Attended/]);
  await unfold(page, 'Session credits');
  await expect(ledger(page)).toHaveText(await ledger(coach).allTextContents());
  await expectAccessible(page);
  await coach.context().close();
});
