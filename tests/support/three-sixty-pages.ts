import { expect, nthMail } from './browser.ts';
import { linkIn } from './mail-links.ts';
import { expectAccessible } from './page-checks.ts';
import { colleagues } from './three-sixty.ts';
import { press } from './visitor.ts';

const rate = (page, mark) =>
  page
    .getByRole('radiogroup', { name: 'Holds the ladder' })
    .getByRole('radio', { name: `${mark}:` })
    .check();

/** On a round's page, rates oneself and asks a manager and three others. Gives them with their links. */
export async function askFour(page) {
  await rate(page, 5);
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
  return Promise.all(
    raters.map(async (rater) => ({
      ...rater,
      link: linkIn(await nthMail(page.request, rater.email), '/360').href,
    })),
  );
}

/** A manager chooses to be shown alone. */
export async function giveFeedback(page, { link, relation }, mark, comment = '') {
  await page.goto(link);
  await rate(page, mark);
  await page.getByLabel('What should they keep doing?').fill(comment);
  if (relation === 'manager') {
    await page.reload();
    await expect(page.getByLabel('What should they keep doing?')).toHaveValue(comment);
    await press(page, 'Send my feedback');
    await expect(
      page.getByRole('alert').filter({ hasText: 'choose how your ratings are shown' }),
    ).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Alone, as mine').check();
  }
  await press(page, 'Send my feedback');
  await expect(page.getByText('Your answers have arrived')).toBeVisible();
}
