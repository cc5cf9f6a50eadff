import { expect } from 'vitest';
import { members } from '#platform/people.ts';
import { newAccount, uniqueEmail } from './stack.ts';

/** Sends the public form, and gives the application as the console lists it. */
export async function apply(world, admin, email = uniqueEmail(), name = 'Sample Partner') {
  const body = { name, email, website: 'example.com', audience: 'Sample readers' };
  expect((await world.call('POST /api/affiliate-applications', { body })).status).toBe(200);
  const { items } = (await world.call('GET /api/admin/affiliate-applications', { as: admin })).body;
  return items.find((one) => one.email === email);
}

export function decide(world, admin, { id }, body) {
  return world.call(`PUT /api/admin/affiliate-applications/${id}/decision`, { as: admin, body });
}

/** A member who has proved their address and been approved, with the `tag` of their link. */
export async function newPartner(world, admin, { percent = 20, email, member } = {}) {
  const as = member ?? (await newAccount('Sample Partner', email));
  await world.call('POST /api/account', { as, body: {} });
  await world.dependencies.auth.updateUser(as.id, { emailVerified: true });
  await members.in(world.db).doc(as.id).update({ emailVerified: true });
  await decide(world, admin, await apply(world, admin, as.email), { approved: true, percent });
  const { link } = (await world.call('GET /api/partner', { as })).body;
  return { ...as, tag: new URL(link).searchParams.get('ref') };
}
