import { expect, nthMail, test } from '../../support/browser.ts';
import { checkPage } from '../../support/check-page.ts';
import { uniqueEmail } from '../../support/stack.ts';

test.use({ timezoneId: 'Pacific/Auckland', viewport: { width: 360, height: 740 } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a visitor leaves Checkout and their time is freed, then pays to book and lands in their account', async ({
  page,
  request,
}) => {
  const email = uniqueEmail();
  const freeTimes = async () =>
    (await (await request.get('/api/booking/types/pruning/slots')).json()).slots.map(({ start }) => start);

  async function goToPay() {
    // Other tests book in the first two weeks.
    await press(page, 'Later days');
    await press(page, 'Later days');
    await page.getByRole('group', { name: 'Day' }).getByRole('button').last().click();
    await page.getByRole('group', { name: 'Time' }).getByRole('button').last().click();
    await page.getByLabel('Full name').fill('Łukasz Sample');
    await page.getByRole('main').getByLabel('Email').fill(email);
    const sent = page.waitForRequest('**/api/booking/checkout');
    await press(page, 'Pay £120 and book');
    await expect(page.getByText('£120 to pay today')).toBeVisible();
    return (await sent).postDataJSON().start;
  }

  // The shipped types are samples, so the gate for public pages meets none.
  await checkPage(page, '/book/pruning', 'tool');
  await page.goto('/book');
  await page.getByRole('link', { name: 'Pruning lesson' }).click();
  await page.getByLabel('Which tree is it?').fill('The old pear');
  const start = await goToPay();
  expect(await freeTimes()).not.toContain(start);

  for (const leave of [
    () => page.getByRole('link', { name: 'Back to the site' }).click(),
    () => page.goBack(),
  ]) {
    await leave();
    await expect(page.getByText('You have not been charged')).toBeVisible();
    expect(await freeTimes()).toContain(start);
    await expect(page.getByLabel('Which tree is it?')).toHaveValue('The old pear');
    expect(await goToPay()).toBe(start);
  }

  await press(page, 'Pay');
  await page.getByRole('textbox', { name: 'Password' }).fill('a long enough password');
  await press(page, 'Go to your sessions');
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText(
    /Pruning lesson.*The old pear/s,
  );
  expect(await freeTimes()).not.toContain(start);
  const subjects = await Promise.all(
    [1, 2, 3].map(async (nth) => (await nthMail(request, email, nth)).subject),
  );
  expect(subjects).toContain('Your pruning lesson is booked');
});
