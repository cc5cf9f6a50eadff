import { readFile } from 'node:fs/promises';
import { goTo, signOut } from '../../support/app.ts';
import { demo, expect, nthMail, openAs, signIn, submitSignIn, test } from '../../support/browser.ts';
import { linkIn } from '../../support/mail-links.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { PASSWORD, uniqueEmail } from '../../support/stack.ts';
import { fill, press } from '../../support/visitor.ts';

test('a partner applies, is approved, introduces a buyer, waits out the guarantee and is paid', async ({
  page,
  request,
}) => {
  test.slow();
  const partner = { email: uniqueEmail(), password: PASSWORD };
  const buyer = { 'Full name': 'Ελένη Buyer', Email: uniqueEmail() };
  const figures = page.getByRole('region', { name: 'So far' }).getByRole('definition');
  const row = page.getByRole('row', { name: partner.email });

  async function leave() {
    await signOut(page);
    await page.waitForURL(/\/(signin|login)/);
  }
  async function openPartnerPage() {
    await page.goto('/signin');
    await submitSignIn(page, partner);
    await page.waitForURL('/partner');
  }
  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
    return (await readFile(await file.path(), 'utf8')).split('\r\n');
  }

  await test.step('a visitor applies, and the owner approves', async () => {
    await page.goto('/affiliate');
    await fill(page, {
      Name: 'Nguyễn Writer',
      Email: partner.email,
      Website: 'example.com',
      'Your audience': 'Growers',
    });
    await page.getByRole('button', { name: 'Send application' }).scrollIntoViewIfNeeded();
    await press(page, 'Send application');
    await expect(page.getByText('Thank you for applying')).toBeVisible();

    await openAs(page, demo('owner'));
    await goTo(page, 'Sales', 'Partners');
    await press(page.getByRole('article', { name: 'Nguyễn Writer' }), 'Approve');
    await page.getByRole('textbox', { name: 'Commission' }).fill('25');
    await press(page, 'Approve and send the link');
    await expect(row).toContainText('25%');
    await leave();
  });

  const link = await test.step('they choose a password, and find their link', async () => {
    const mail = [await nthMail(request, partner.email, 2), await nthMail(request, partner.email, 3)];
    const invitation = mail.find(({ subject }) => subject.endsWith('account is ready'));
    await page.goto(linkIn(invitation, '/set-password').href);
    for (const name of ['New password', 'Confirm new password'])
      await page.getByRole('textbox', { name, exact: true }).fill(PASSWORD);
    await press(page, 'Save new password');
    await expect(page.getByRole('main').getByRole('link', { name: 'Sign In' })).toBeVisible();
    await openPartnerPage();
    await expect(figures).toHaveText(['0', '£0', '£0', '£0']);
    return page.getByRole('textbox', { name: 'Your link' }).inputValue();
  });
  await leave();

  await test.step('a reader lets the link be remembered, and comes back to buy in instalments', async () => {
    await page.goto(link);
    await press(page.getByRole('complementary', { name: 'Analytics' }), 'Allow');
    await page.goto('/buy?offer=season-of-coaching');
    await page.getByRole('radio', { name: '3 monthly payments' }).check();
    await fill(page, buyer);
    await press(page, 'Continue to payment');
    await press(page, 'Pay');
    await expect(page.getByText('A season of coaching is yours')).toBeVisible();
  });

  await test.step('the commission waits, and names nobody', async () => {
    await openPartnerPage();
    await expect(async () => {
      await page.reload();
      await expect(figures).toHaveText(['1', '£162.50', '£0', '£0'], { timeout: 3000 });
    }).toPass();
    await expect(page.getByText('Waits until')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/Ελένη|season/i);
    await leave();
  });

  await test.step('the payment is in the books, and after the guarantee the owner pays', async () => {
    await signIn(page, demo('owner'));
    await goTo(page, 'Business', 'The books');
    expect((await download('Download CSV')).find((line) => line.includes(buyer['Full name']))).toContain(
      '650.00',
    );

    await request.post('/__local/clock', { data: { advanceDays: 32 } });
    await page.goto('/admin/partners');
    await expect(row.getByRole('button', { name: 'Mark paid' })).toBeVisible();
    expect((await download('Export what is owed')).find((line) => line.includes(partner.email))).toMatch(
      /^Nguyễn Writer,.*,162\.50,GBP$/,
    );
    await press(row, 'Mark paid');
    await expectAccessible(page);
    await press(page, 'I have paid this');
    await expect(row.getByRole('button', { name: 'Mark paid' })).toBeHidden();
    await leave();
  });

  await openPartnerPage();
  await expect(figures).toHaveText(['1', '£162.50', '£0', '£162.50']);
});
