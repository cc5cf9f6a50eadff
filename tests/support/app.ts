/** Follows the app's navigation: one of its places, and then one of that place's screens. */
export async function goTo(page, place, screen) {
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: place }).click();
  if (screen)
    await page
      .getByRole('navigation', { name: `In ${place}` })
      .getByRole('link', { name: screen, exact: true })
      .click();
}

/** Chooses a link or a button from behind the avatar. */
export async function fromAccount(page, name) {
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^Account/ })
    .click();
  await page.locator('#account').getByText(name, { exact: true }).click();
}

export const signOut = (page) => fromAccount(page, 'Sign Out');

export const nowCard = (page) => page.getByRole('region', { name: 'Now' });

export async function checkInNow(page, level) {
  for (const scale of await nowCard(page).getByRole('radiogroup').all())
    await scale.getByRole('radio', { name: level }).check();
  for (const consent of await nowCard(page).getByRole('checkbox').all()) await consent.check();
  await nowCard(page).getByRole('button', { name: 'Save check-in' }).click();
}

export const firstTick = (page) =>
  page.getByRole('region', { name: 'Daily Practice' }).getByRole('checkbox').first();

/** Opens a card that a phone shows folded. */
export const unfold = (page, name) => page.getByRole('heading', { name, exact: true }).click();
