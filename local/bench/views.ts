import type { Page } from '@playwright/test';

/** The address of the first record that a screen links to. Records are made at run time, so none has a built page. */
export function firstRecord(page: Page): Promise<string | undefined> {
  return page.evaluate(
    () =>
      document.querySelector(`main a[href^="${location.pathname}?id="]`)?.getAttribute('href') ?? undefined,
  );
}

/** The address of each tab that a screen does not open on. Opens each in turn. */
export async function otherTabs(page: Page): Promise<string[]> {
  const opened = page.url();
  const addresses = new Set<string>();
  for (const tab of (await page.getByRole('main').getByRole('tablist').first().getByRole('tab').all()).slice(
    1,
  )) {
    await tab.click();
    const { pathname, search, href } = new URL(page.url());
    if (href !== opened) addresses.add(pathname + search);
  }
  return [...addresses];
}
