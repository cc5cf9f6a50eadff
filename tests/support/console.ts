import { doneBy } from './audit.ts';
import { linkIn } from './mail-links.ts';
import { uniqueEmail } from './stack.ts';
import { newWorld } from './world.ts';

/** A world with an admin. `act('POST /things', body)` and `read('/things')` are their requests under /api/admin. */
export async function withAdmin(world = newWorld()) {
  const admin = await world.newStaff();
  const act = (request, body) => world.call(request.replace(' ', ' /api/admin'), { as: admin, body });
  return {
    ...world,
    admin,
    act,
    read: async (path) => (await act(`GET ${path}`)).body,
    actions: async () => (await doneBy(world, admin)).map((entry) => entry.split(' ')[0]),
  };
}

/** An address that has confirmed its opt-in by the emailed link, and a way to take that back. */
export async function newSubscriber(world, email = uniqueEmail()) {
  await world.call('POST /api/newsletter', { body: { email } });
  const asked = (await world.mailTo(email)).find(({ subject }) => subject.startsWith('Confirm'));
  await world.call(`POST /api/newsletter/confirm${linkIn(asked, '/newsletter/confirm').search}`);
  async function leave() {
    const mail = (await world.mailTo(email)).findLast(({ text }) => text.includes('Unsubscribe: '));
    await world.call(`POST /api/newsletter/unsubscribe${linkIn(mail, '/newsletter/unsubscribe').search}`);
  }
  return { email, leave };
}
