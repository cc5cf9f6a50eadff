import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { demo, expect, openAs, test } from '../../support/browser.ts';
import { callAs } from '../../support/call-as.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path(), 'utf8');
}

test('a member and their coach share a session’s page, and the coach logs hours', async ({
  page,
  member,
  request,
  browser,
  baseURL,
}) => {
  const asOwner = (...call) => callAs(request, demo('owner'), ...call);
  const client = `admin/clients/${member.id}`;
  await asOwner('PUT', `admin/users/${member.id}/credits/${randomUUID()}`, {
    count: 1,
    reason: 'Goodwill',
  });
  const { slots } = await asOwner('GET', `${client}/session-slots`);
  await asOwner('PUT', `${client}/sessions/${randomUUID()}`, { start: slots.at(-7).start });
  const openSession = (on) => on.getByRole('region', { name: 'Coming up' }).getByRole('link').first().click();

  await page.goto('/coach');
  await openSession(page);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Plan.txt', mimeType: 'text/plain', buffer: Buffer.from('Row by row') });
  await expect(page.getByRole('button', { name: 'Download Plan.txt' })).toBeVisible();
  await expectAccessible(page);

  const desk = await browser.newPage({ baseURL });
  await openAs(desk, demo('owner'), `/admin/clients?id=${member.id}`);
  await openSession(desk);
  expect(await downloaded(desk, 'Download Plan.txt')).toBe('Row by row');
  for (const [label, text, button, said] of [
    ['Your notes on this session', 'Seems tired', 'Save notes', 'Notes saved'],
    ['What they should take away', 'One row at a time', 'Share the recap', 'Recap shared'],
    ['New action', 'Prune the pear', 'Assign', 'Prune the pear'],
  ]) {
    await desk.getByLabel(label).fill(text);
    await press(desk, button);
    await expect(desk.getByText(said)).toBeVisible();
  }
  await expectAccessible(desk);

  await desk.goto('/admin/coaching-log');
  await press(desk, 'Add hours');
  const email = uniqueEmail();
  await fill(desk.getByRole('dialog'), {
    'Client’s name': '=Sample',
    'Their email': email,
    'First day': '2024-03-04',
    'Paid hours': '1,5',
  });
  await press(desk, 'Add to my log');
  await expect(desk.getByRole('region', { name: 'By client' })).toContainText(email);
  expect(await downloaded(desk, 'Download CSV')).toContain(
    `"'=Sample",${email},Individual,,2024-03-04,2024-03-04,1.5,0`,
  );

  await desk.close();

  await page.reload();
  await expect(page.getByRole('main')).toContainText(/One row at a time.*Prune the pear/);
  await expect(page.getByRole('main')).not.toContainText('Seems tired');
});
