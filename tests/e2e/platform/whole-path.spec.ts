import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OFFLINE_FLAGS } from '#local/programs/browser.ts';
import { findFreeSpan, portsFrom, requireFreePorts, urlOf } from '#local/stack/ports.ts';
import { signOut, goTo, firstTick } from '../../support/app.ts';
import { demo, expect, nthMail, signIn, submitSignIn, test } from '../../support/browser.ts';
import { npmStart } from '../../support/own-stack.ts';

// As most people have it: the whole browser, with its animations.
test.use({
  reducedMotion: 'no-preference',
  launchOptions: { executablePath: process.env.TEST_WHOLE_BROWSER, args: OFFLINE_FLAGS },
});

const person = { name: 'Sample Visitor', email: 'visitor@example.com', password: 'a-good-password' };

test('a visitor becomes a lead and a member, the owner sees both, and it all survives a restart', async ({
  page,
  request,
  allowErrors,
}) => {
  test.setTimeout(600_000);
  const port = await findFreeSpan();
  const site = urlOf(port);
  const env = { PORT: String(port), DATA_DIR: mkdtempSync(join(tmpdir(), 'kokoro-path-')) };
  let stack = npmStart(env);

  async function expectOwnerToSeeBoth() {
    await signIn(page, demo('owner'), site);
    await goTo(page, 'Sales');
    await expect(page.getByRole('row', { name: /visitor@example\.com.*Sample Works/ })).toContainText(
      'Planting Workbook',
    );
    await goTo(page, 'Members');
    await expect(page.getByRole('row', { name: /Sample Visitor/ })).toContainText(/Trial.*Spirit Path/);
    await expect(page.getByRole('row', { name: /member@example\.com/ })).toHaveCount(1);
    await signOut(page);
    await page.waitForURL(/\/admin\/login/);
  }

  try {
    expect(await stack.ready).toContain(`Ready: ${site}`);

    await test.step('they read the home page, an article and the prices', async () => {
      await page.goto(site);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Home at the orchard');
      await page.goto(`${site}/blog/meetings-that-end-in-a-decision`);
      await expect(page.getByRole('heading', { name: 'Ask one question' })).toBeVisible();
      await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Pricing' }).click();
      await expect(page.getByRole('article', { name: 'Mind Path' }).getByText('£297')).toBeVisible();
    });

    await test.step('they ask for the workbook, and the email links to a real PDF', async () => {
      await page.goto(site);
      await page.getByRole('button', { name: 'Get your free copy' }).click();
      const form = page.getByRole('dialog', { name: 'Planting Workbook' });
      const answers = {
        'First name': 'Sample',
        Email: person.email,
        Company: 'Sample Works',
        Role: 'Founder',
      };
      for (const [label, answer] of Object.entries(answers)) await form.getByLabel(`${label} *`).fill(answer);
      await form.getByRole('button', { name: 'Send it to me' }).click();
      await expect(form.getByRole('link', { name: 'Download now' })).toBeVisible();

      const { text } = await nthMail(request, person.email, 1, site);
      const pdf = await (await request.get(/http\S+\.pdf/.exec(text)[0])).text();
      expect(pdf).toMatch(/^%PDF-/);
      expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(1);
    });

    await test.step('they start a trial and do an activity', async () => {
      await page.goto(`${site}/pricing`);
      await page
        .getByRole('article', { name: 'Spirit Path' })
        .getByRole('link', { name: 'Start 7-Day Free Trial' })
        .click();
      await page.getByRole('textbox', { name: 'Full name' }).fill(person.name);
      await page.getByRole('textbox', { name: 'Email' }).fill(person.email);
      await page.getByRole('textbox', { name: 'Password' }).fill(person.password);
      await page.getByRole('button', { name: 'Start 7-Day Free Trial' }).click();
      await expect(page.getByText('7 days left')).toBeVisible();
      await expect(page).toHaveURL(`${site}/dashboard`);

      const saved = page.waitForResponse(
        (response) => response.request().method() === 'PATCH' && response.ok(),
      );
      await firstTick(page).click();
      await saved;
    });

    await test.step('the console refuses them, and shows them to the owner', async () => {
      allowErrors(/403.*\/api\/admin\/session/);
      await page.goto(`${site}/admin/leads`);
      await expect(page.getByRole('heading', { name: 'Access Restricted' })).toBeVisible();
      await page.goto(`${site}/admin/login`);
      await submitSignIn(page, person);
      await expect(page.getByRole('alert')).toHaveText(
        'Login failed. This account has no access to the admin console.',
      );
      await expectOwnerToSeeBoth();
    });

    await test.step('after Ctrl-C and a restart, it is all still there', async () => {
      await page.goto('about:blank');
      await stack.pressCtrlC();
      await requireFreePorts(portsFrom(port));
      stack = npmStart(env);
      await stack.ready;

      await expectOwnerToSeeBoth();
      await signIn(page, person, site);
      await expect(firstTick(page)).toBeChecked();
      expect((await nthMail(request, person.email, 1, site)).subject).toBe('Your Planting Workbook');
    });

    await page.goto('about:blank');
    await stack.terminate();
    await requireFreePorts(portsFrom(port));
  } finally {
    await stack.pressCtrlC();
    rmSync(env.DATA_DIR, { recursive: true });
  }
});

test('a busy port gets one sentence', async () => {
  const { code, output } = await npmStart({ PORT: process.env.TEST_PORT }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(new RegExp(`^Port ${process.env.TEST_PORT} is in use: .*PORT=\\d+\\.$`, 'm'));
  expect(output).not.toContain('    at ');
});
