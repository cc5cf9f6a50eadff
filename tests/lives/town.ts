import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { newBillingWorld } from '../support/billing-world.ts';
import { startMailServer } from '../support/mail-server.ts';
import { newGroup } from '../support/programme.ts';
import { uniqueEmail } from '../support/stack.ts';

const NAMES = ['Łukasz', 'Nguyễn', 'Ελένη', '山田', 'سارة'];
export const PEOPLE = 3;
/** Long enough that no random id holds one by chance. */
export const MARKER = /zqzqzqzq\d+x/g;

/**
 * One business and the few people who deal with it, with what ought to be true of them. That is kept here by the
 * steps, from the privacy policy alone, and never read back from the product.
 */
export async function newTown() {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const world = await newBillingWorld({ through: { smtp: mail.port } });
  const [owner, admin, coach] = await Promise.all(
    ['super_admin', 'admin', 'coach'].map((role) => world.newStaff(role)),
  );

  const town = {
    world,
    mail,
    staff: { owner, admin, coach },
    group: await newGroup(world, admin),
    people: [],
    /** Everybody there has been, the erased included. */
    everybody: [],
    /** Addresses that somebody has given up, and a newcomer may get. */
    freed: [],
    markers: new Map(),

    /** Makes a request. It gives the reply if that worked, and fails the run on a fault of the server's. */
    async attempt(request, as, body) {
      const reply = await world.call(request, { as, body });
      if (reply.status >= 500 || reply.status === 422)
        throw new Error(`${request}: ${JSON.stringify(reply.body)}`);
      return reply.status === 200 ? reply.body : undefined;
    },

    /** Writes something with a new marker in it. The marker is the person's once `send` has worked. */
    async write(person, kind, send, facts = {}) {
      const text = `zqzqzqzq${town.markers.size}x`;
      const marker = { text, person, kind, isStored: false, ...facts };
      town.markers.set(text, marker);
      marker.isStored = Boolean(await send(text, randomUUID()));
      return marker;
    },

    markersOf: (person) => [...town.markers.values()].filter((marker) => marker.person === person),

    async arrive(place) {
      const person = { email: town.freed.pop() ?? uniqueEmail(), coach: owner };
      const { text } = await town.write(person, 'name', () => false);
      person.name = `${NAMES[town.everybody.length % NAMES.length]} ${text}`;
      town.everybody.push(person);
      town.people[place] = person;
    },
  };
  for (let place = 0; place < PEOPLE; place++) await town.arrive(place);
  return town;
}
