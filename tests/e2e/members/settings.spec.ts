import sharp from 'sharp';
import { signOut } from '../../support/app.ts';
import { expect, nthMail, signIn, submitSignIn, test } from '../../support/browser.ts';
import { expectAccessible } from '../../support/page-checks.ts';
import { uniqueEmail } from '../../support/stack.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function openLink(page, request, email, nth) {
  await page.goto(/http\S+#\S+/.exec((await nthMail(request, email, nth)).text)[0]);
}

async function pickGoogleAccount(page, button, email) {
  const [chooser] = await Promise.all([page.waitForEvent('popup'), press(page, button)]);
  await chooser.getByLabel('Email').fill(email);
  // The page that asked closes the window at once, which a click would wait on.
  await chooser.evaluate(() => void setTimeout(() => document.forms[0].requestSubmit()));
}

test('"Settings saved" appears only when they were, and the photo is checked', async ({
  page,
  member,
  allowErrors,
}) => {
  allowErrors(/(422|ERR_FAILED).*\/api\/settings/);
  await page.goto('/profile');
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await field(page, 'Full name').fill(' ');
  await press(page, 'Save Changes');
  await expect(page.getByText('Full name is required')).toBeVisible();

  await page.route('**/api/settings', (route) => route.abort());
  const marketing = page.getByRole('switch', { name: 'Marketing emails' });
  await marketing.click();
  await expect(page.getByText('Not saved')).toBeVisible();
  await expect(marketing).not.toBeChecked();
  await expect(page.getByText('Settings saved')).toBeHidden();
  await page.unrouteAll();

  const pick = (name, mimeType, buffer) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType, buffer });
  await pick('cv.pdf', 'application/pdf', Buffer.from('text'));
  await expect(page.getByText('cv.pdf is not a JPG, PNG or GIF.')).toBeVisible();
  await pick('huge.png', 'image/png', Buffer.alloc(2 * 1024 * 1024 + 1));
  await expect(page.getByText('huge.png is over 2MB')).toBeVisible();
  await pick(
    'me.png',
    'image/png',
    await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(page.getByText('Your photo has been updated')).toBeVisible();

  await marketing.check();
  await expect(page.getByText('Marketing emails: on')).toBeVisible();
  await field(page, 'Full name').fill('Zoë Sample');
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await press(page, 'Save Changes');
  await expect(page.getByText('Your profile has been updated successfully.')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('img', { name: 'You' })).toHaveJSProperty('naturalWidth', 256);
  await expect(page.getByLabel('Time zone')).toHaveValue('Asia/Tokyo');
  await expect(marketing).toBeChecked();
});

test('a profile left open in one tab does not undo what another has saved', async ({
  page,
  member,
  allowErrors,
}) => {
  async function save(tab, label, text) {
    await field(tab, label).fill(text);
    await Promise.all([
      tab.waitForResponse((reply) => reply.request().method() === 'PATCH' && reply.ok()),
      press(tab, 'Save Changes'),
    ]);
    await expect(tab.getByRole('button', { name: 'Save Changes' })).toBeVisible();
  }
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await tab.goto('/profile');
    await expect(field(tab, 'Email')).toHaveValue(member.email);
  }
  await save(other, 'Bio', 'Written in the other tab.');
  await save(page, 'Phone', '020 7946 0000');
  await expect(field(page, 'Bio')).toHaveValue('Written in the other tab.');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('kokoro.draft.');
  await save(page, 'Full name', 'Zoë Sample');
  await save(page, 'Phone', '');

  allowErrors(/409/);
  await field(other, 'Full name').fill('Zoe Sample');
  await press(other, 'Save Changes');
  await expect(other.getByText('Changed elsewhere to “Zoë Sample”. Nothing was saved.')).toBeVisible();
  await expect(field(other, 'Full name')).toHaveValue('Zoe Sample');
  await save(other, 'Full name', 'Zoë Sample-Jones');

  await page.reload();
  await expect(field(page, 'Bio')).toHaveValue('Written in the other tab.');
  await expect(field(page, 'Full name')).toHaveValue('Zoë Sample-Jones');
  await expect(field(page, 'Phone')).toHaveValue('');
});

test('a link confirms nothing until its button is pressed, and then a phone can guard the sign-in', async ({
  page,
  request,
  member,
  allowErrors,
}) => {
  // The emulator has no reCAPTCHA settings, and says so with a 501.
  allowErrors(/501.*recaptchaConfig/, /400.*(mfaSignIn|signInWithPassword)/);
  const phone = `+4477009${String(Date.now()).slice(-5)}`;
  async function enterTextedCode() {
    await expect(field(page, 'Code')).toBeVisible();
    const texts = await (await request.get('/__local/texts.json')).json();
    await field(page, 'Code').fill(texts.findLast(({ phoneNumber }) => phoneNumber === phone).code);
    await press(page, 'Verify');
  }

  await openLink(page, request, member.email, 1);
  await expect(page.getByRole('button', { name: 'Confirm my email' })).toBeEnabled();
  await page.goto('/settings');
  await expect(page.getByText('is not confirmed yet')).toBeVisible();
  await openLink(page, request, member.email, 1);
  await press(page, 'Confirm my email');
  await expect(page.getByText('is confirmed')).toBeVisible();

  await page.goto('/settings');
  await press(page, 'Add phone');
  await field(page, 'Mobile number').fill(phone.replace('+44', '0'));
  await field(page, 'Current password').fill('not-my-password');
  await press(page, 'Text me a code');
  await expect(page.getByText('That is not your current password')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Current password').fill(member.password);
  await press(page, 'Text me a code');
  await enterTextedCode();
  await expect(page.getByText(`On, to the number ending ${phone.slice(-4)}`)).toBeVisible();

  await signOut(page);
  await page.waitForURL(/\/signin/);
  await submitSignIn(page, member);
  await expect(page.getByRole('link', { name: 'Lost your phone?' })).toHaveAttribute('href', '/lost-phone');
  await field(page, 'Code').fill('000 000');
  await press(page, 'Verify');
  await expect(page.getByText('That code is not right')).toBeVisible();
  await enterTextedCode();

  await press(page, 'Remove phone');
  await field(page, 'Current password').fill(member.password);
  await press(page, 'Turn off');
  await enterTextedCode();
  await expect(page.getByText('Code by text message is off')).toBeVisible();
});

test('a forgotten password is reset by email, and then changed in Settings', async ({
  page,
  request,
  member,
}) => {
  async function choose(password) {
    await field(page, 'New password').fill(password);
    await field(page, 'Confirm new password').fill(password);
    await press(page, 'Save new password');
    await expect(page.getByText('Password changed successfully!')).toBeVisible();
    await signIn(page, { ...member, password });
  }

  await nthMail(request, member.email);
  await signOut(page);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await page.waitForURL('/reset-password');
  await field(page, 'Email').fill(member.email);
  await press(page, 'Send reset link');
  await openLink(page, request, member.email, 2);
  await choose('second-password');

  await page.goto('/settings');
  await press(page, 'Change password');
  await field(page, 'Current password').fill('second-password');
  await choose('third-password');
});

test('the address moves once the new one is confirmed, and every device can be signed out', async ({
  page,
  request,
  member,
  allowErrors,
}) => {
  // A change of address ends the sign-in that asked for it.
  allowErrors(/400.*(accounts:lookup|v1\/token)/);
  const email = uniqueEmail();
  await page.goto('/settings');
  await press(page, 'Change email');
  await field(page, 'New email').fill(email);
  await field(page, 'Current password').fill(member.password);
  await press(page, 'Send confirmation link');
  await expect(page.getByText('Check your inbox')).toBeVisible();
  await openLink(page, request, email, 1);
  await press(page, 'Confirm my email');
  await expect(page.getByText('Use it to sign in from now on')).toBeVisible();

  await signIn(page, { ...member, email });
  await page.goto('/settings');
  await expect(page.getByText(`${email} is confirmed`)).toBeVisible();
  await press(page, 'Sign out everywhere');
  await press(page.getByRole('dialog'), 'Sign out everywhere');
  await expect(page.getByText('Signed out on every device')).toBeVisible();
});

test('Google starts the trial that was picked, and can be unlinked once there is a password', async ({
  page,
}) => {
  const account = { email: uniqueEmail(), password: 'a-new-password' };
  // As Safari does, open a window only while a tap is being handled.
  await page.addInitScript(() => {
    const open = window.open.bind(window);
    window.open = (...args) => (['click', 'submit'].includes(window.event?.type) ? open(...args) : null);
  });
  await page.goto('/signup');
  await page.getByRole('radio', { name: /Spirit Path/ }).check();
  await pickGoogleAccount(page, 'Continue with Google', account.email);
  await expect(page.getByText('7 days left in your free trial of Spirit Path')).toBeVisible();

  await page.goto('/settings');
  await expect(page.getByText('Set a password before you unlink it')).toBeVisible();
  await press(page, 'Set a password');
  await field(page, 'New password').fill(account.password);
  await field(page, 'Confirm new password').fill(account.password);
  await pickGoogleAccount(page, 'Save new password', account.email);
  await page.waitForURL(/\/signin/);
  await submitSignIn(page, account);

  await press(page, 'Unlink Google');
  await pickGoogleAccount(page, 'Link Google', account.email);
  await expect(page.getByText(`Linked to ${account.email}`)).toBeVisible();
});

test('only the pages that use Google allow its scripts', async ({ request }) => {
  for (const path of ['/signin', '/admin/login', '/settings', '/', '/dashboard', '/settings/subscription']) {
    const [policy] = /<meta http-equiv="content-security-policy"[^>]*>/.exec(
      await (await request.get(path)).text(),
    );
    expect(policy, path).toMatch(/connect-src [^;]*identitytoolkit/);
    expect(/script-src [^;]*recaptcha/.test(policy), path).toBe(/(signin|login|settings)$/.test(path));
  }
});
