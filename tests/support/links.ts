/** The token in the newest link of this kind that was emailed to an address. */
export async function emailedToken(world, email, page = 'verify-email') {
  const texts = (await world.mailTo(email)).map(({ text }) => text).join('\n');
  return [...texts.matchAll(new RegExp(`/${page}#([\\w-]+)`, 'g'))].at(-1)?.[1];
}

/** Presses the button on the page that the confirmation email links to. */
export async function confirmEmail(world, { email }) {
  return world.call('POST /api/account/email/confirm', { body: { token: await emailedToken(world, email) } });
}
