import type { Page } from '@playwright/test';
import { DEMO, DEMO_PASSWORD } from './demo-accounts.ts';

/** Signs a browser in to a demo account, through the form. */
export async function signInAs(page: Page, who: keyof typeof DEMO): Promise<void> {
  const { email, signInAt } = DEMO[who];
  await page.goto(signInAt);
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByRole('textbox', { name: 'Password', exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
  await page.waitForURL(({ pathname }) => pathname !== signInAt);
}
