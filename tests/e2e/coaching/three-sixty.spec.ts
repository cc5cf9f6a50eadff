import { randomUUID } from 'node:crypto';
import { demo, expect, nthMail, test } from '../../support/browser.ts';
import { callAs } from '../../support/call-as.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { colleagues } from '../../support/three-sixty.ts';
import { press } from '../../support/visitor.ts';

const rate = (page, statement, mark) =>
  page
    .getByRole('radiogroup', { name: statement })
    .getByRole('radio', { name: `${mark}:` })
    .check();

test('a member asks colleagues, who answer by link, and reads the report', async ({
  page,
  member,
  request,
}) => {
  const asOwner = (...call) => callAs(request, demo('owner'), ...call);
  const [engagement, step] = [`admin/clients/${member.id}/engagements/${randomUUID()}`, randomUUID()];
  const { today } = await asOwner('GET', `admin/clients/${member.id}`);
  await asOwner('PUT', engagement, { template: 'season', startsOn: today });
  await asOwner('PUT', `${engagement}/steps/${step}`, { kind: 'feedback', subject: 'crew', dueOn: today });

  await page.goto(`/engagement?feedback=${step}`);
  await rate(page, 'Holds the ladder', 5);
  await press(page, 'Save my ratings');
  const raters = colleagues('manager', 'peer', 'peer', 'report');
  for (const [row, { name, email, relation }] of raters.entries()) {
    const fields = page.getByRole('group', { name: `Colleague ${row + 1}` });
    await fields.getByLabel('Name').fill(name);
    await fields.getByLabel('Email').fill(email);
    await fields.getByLabel('How you work together').selectOption(relation);
  }
  await expectAccessible(page);
  await press(page, 'Send the invitations');
  await expect(page.getByRole('heading', { name: '0 of 4 have answered' })).toBeVisible();
  const [managers, ...others] = await Promise.all(
    raters.map(async ({ email }) => linkIn(await nthMail(request, email), '/360')),
  );

  await page.goto(managers.href);
  await rate(page, 'Holds the ladder', 2);
  await page.getByLabel('What should they keep doing?').fill('Singing <b>loudly</b>');
  await page.reload();
  await expect(page.getByLabel('What should they keep doing?')).toHaveValue('Singing <b>loudly</b>');
  await press(page, 'Send my feedback');
  await expect(
    page.getByRole('alert').filter({ hasText: 'choose how your ratings are shown' }),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Alone, as mine').check();
  await press(page, 'Send my feedback');
  await expect(page.getByText('Your answers have arrived')).toBeVisible();
  for (const { hash } of others)
    await request.post('/api/three-sixty-invitations/answer', {
      data: { token: hash.slice(1), ratings: [3, 3, 4] },
    });

  await page.goto(`/engagement?feedback=${step}`);
  await press(page, 'Close and make the report');
  await press(page.getByRole('dialog'), 'Close and make the report');
  await expect(page.getByRole('region', { name: 'By theme' })).toContainText(
    /Care\s*You 5\.0\s*Others 4\.0\s*Manager 2\.0/,
  );
  await expect(page.getByText('Singing <b>loudly</b>')).toBeVisible();
  await expectAccessible(page);
});
