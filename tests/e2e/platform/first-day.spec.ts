import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { featuredPlan, listedPrice } from '#domain/members/billing/plans.ts';
import { inMainUnit } from '#domain/money/money.ts';
import { findFreeSpan, urlOf } from '#local/stack/ports.ts';
import { signOut } from '../../support/app.ts';
import { expect, settled, signIn, test } from '../../support/browser.ts';
import { npmStart } from '../../support/own-stack.ts';
import { catalogueOf, OWN_CONTENT } from '../../support/catalogue.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('the production build, on an empty database, takes an owner from the first admin to the first paying member', async ({
  page,
  request,
}) => {
  test.setTimeout(600_000);
  const port = await findFreeSpan();
  const site = urlOf(port);
  // The build is the one that ships, so the plan's name and price are the owner's.
  const { pricing, site: business } = catalogueOf(OWN_CONTENT, { samples: false });
  const plan = featuredPlan(pricing);
  const env = {
    KOKORO_CONTENT: OWN_CONTENT,
    PORT: String(port),
    DATA_DIR: mkdtempSync(join(tmpdir(), 'kokoro-first-day-')),
  };
  const owner = { email: 'first.owner@example.com', password: 'A long Password 1', signInAt: '/admin/login' };
  const stack = npmStart(env, '--production');
  try {
    await stack.ready;

    await test.step('the owner makes their account, and finds an empty console', async () => {
      const command = ['run', 'super-admin', '--', owner.email, 'Sample Owner'];
      const { stdout } = await promisify(execFile)('npm', command, { env: { ...process.env, ...env } });
      await page.goto(/http\S+/.exec(stdout)[0]);
      for (const label of ['New password', 'Confirm new password'])
        await page.getByLabel(label, { exact: true }).fill(owner.password);
      await press(page, 'Accept invitation');
      await expect(page.getByText('You are on the staff.')).toBeVisible();
      await signIn(page, owner, site);
      await expect(page.getByRole('heading', { name: 'Nothing to chart yet' })).toBeVisible();
      await expect(page.getByText(/sample content|Demo Member/)).toHaveCount(0);
      await signOut(page);
      await page.waitForURL(/\/admin\/login/);
    });

    await test.step('a visitor starts a trial, looks round and subscribes', async () => {
      await page.goto(`${site}/signup`);
      await page.getByRole('textbox', { name: 'Full name' }).fill('Sample First');
      await page.getByRole('textbox', { name: 'Email' }).fill('first.member@example.com');
      await page.getByRole('textbox', { name: 'Password', exact: true }).fill('a-password');
      await page.getByRole('button', { name: /^Start/ }).click();
      await page.waitForURL(/\/dashboard$/);
      for (const path of ['/events', '/mastermind', '/community', '/coach', '/settings/subscription'].filter(
        (one) => existsSync(`${process.env.TEST_SHIPPED_SITE}${one}.html`),
      )) {
        await page.goto(site + path);
        await settled(page);
        await expect(page.getByRole('alert')).toHaveCount(0);
      }
      if (plan.price === 0) return;
      await press(page, `Choose ${plan.name}`);
      await page.getByRole('radio', { name: '4242' }).check();
      await press(page, 'Subscribe');
      await expect(page.getByText(`You are subscribed to ${plan.name}`)).toBeVisible();
      await signOut(page);
      await page.waitForURL(/\/(auth|signin)/);
    });

    // A site may have no plan to pay for.
    if (plan.price === 0) return;
    await test.step('the trial ends, and the owner sees the first payment', async () => {
      await request.post(`${site}/__local/clock`, {
        data: { advanceDays: Math.max(pricing.trialDays, 2) + 1 },
      });
      await signIn(page, owner, site);
      await page.goto(`${site}/admin/payments`);
      await expect(page.getByRole('row', { name: /first\.member@example\.com/ }).first()).toContainText(
        inMainUnit(listedPrice(plan).amount, pricing.currency).toLocaleString(business.locale),
      );
    });
  } finally {
    await page.goto('about:blank');
    await stack.pressCtrlC();
    rmSync(env.DATA_DIR, { recursive: true });
  }
});
