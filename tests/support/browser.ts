import { join, relative } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DEMO, DEMO_PASSWORD } from '#local/seed/demo-accounts.ts';
import { portsFrom, urlOf } from '#local/stack/ports.ts';
import { withStack } from '#local/stack/with-stack.ts';
import { withFixtureProject } from './fixture-project.ts';
import { injectSignIn } from './inject-sign-in.ts';
import { serveModel } from './model-server.ts';
import { newAccount, ports } from './stack.ts';

export { expect };

export const test = base.extend({
  /** A project that sets this gets a stack for its worker, in place of the shared one. */
  ownStack: [undefined, { option: true, scope: 'worker' }],
  modelServer: [
    async ({ ownStack }, use) => {
      const model = ownStack?.provider && (await serveModel(ownStack.provider));
      await use(model);
      model?.close();
    },
    { scope: 'worker' },
  ],
  /** In a `*.model.spec.ts`, the model that the API calls. See `model-server.ts`. */
  model: ({ modelServer }, use) => use(modelServer.reset()),
  site: [
    async ({ ownStack, modelServer }, use) => {
      if (!ownStack) return use(urlOf(ports.site));
      const built = process.env[ownStack.built];
      const useStack = (port) => use(urlOf(Object.assign(ports, portsFrom(port)).site));
      // One that is published to gets a copy of the project, to write to and to build in.
      if (ownStack.isEdited)
        await withFixtureProject((root) =>
          withStack(async () => built, useStack, {
            ...ownStack,
            content: relative('.', join(root, 'content')),
          }),
        );
      else await withStack(async () => built, useStack, { ...ownStack, settings: modelServer?.settings });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Fails the test on a console error or a request beyond this machine. Call it to allow errors that the test causes. */
  allowErrors: [
    async ({ context }, use) => {
      const problems = [];
      const allowed = [];
      context.on(
        'console',
        (message) =>
          message.type() === 'error' && problems.push(`${message.text()} (${message.location().url})`),
      );
      context.on('weberror', (error) => problems.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (/^(http|ws)/.test(protocol) && hostname !== '127.0.0.1')
          problems.push(`A request left the machine: ${request.url()}`);
      });
      await use((...patterns) => allowed.push(...patterns));
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],

  /** A timed popup would land in the middle of other tests, so each browser starts as one that has dismissed them. */
  popups: [false, { option: true }],
  context: async ({ context, popups }, use) => {
    if (!popups)
      await context.addInitScript(
        () => location.hostname === '127.0.0.1' && localStorage?.setItem('kokoro.noPopupsUntil', '9e15'),
      );
    await use(context);
  },

  /** A new member on trial, signed in and on their dashboard. */
  member: async ({ page, request }, use) => {
    const account = await newAccount('Sample Member');
    await request.post('/api/account', {
      headers: { Authorization: `Bearer ${account.token}` },
      data: { plan: 'mind' },
    });
    await openAs(page, account);
    await use(account);
  },
});

export const demo = (who) => ({ ...DEMO[who], password: DEMO_PASSWORD });

export async function submitSignIn(page, { email, password }) {
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
}

/** Opens an address signed in, without the form. For a browser in which nobody has signed in yet. */
export async function openAs(
  page,
  account,
  address = account.signInAt === '/admin/login' ? '/admin' : '/dashboard',
) {
  await injectSignIn(page, account);
  await page.goto(address);
  await settled(page);
}

/** Signs in through the form. */
export async function signIn(page, account, origin = '') {
  await page.goto(origin + (account.signInAt ?? '/signin'));
  await submitSignIn(page, account);
  await page.waitForURL(/\/(dashboard|admin(\/(?!login)[\w-]+)?)$/);
  await settled(page);
}

/** Waits until the page has its heading, and nothing on it is still loading. */
export async function settled(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

/** Waits for the nth email to an address, and gives it. */
export async function nthMail(request, address, nth = 1, origin = '') {
  const read = async () =>
    (await request.get(`${origin}/__local/mail.json`, { params: { to: address } })).json();
  await expect.poll(async () => (await read()).length).toBeGreaterThanOrEqual(nth);
  return (await read())[nth - 1];
}
