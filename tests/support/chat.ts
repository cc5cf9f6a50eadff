import { randomUUID } from 'node:crypto';
import { hashId } from '#platform/hash.ts';
import { uniqueEmail } from './stack.ts';
import { newWorld } from './world.ts';

export function openChat(world) {
  const token = randomUUID();
  const post = (text, id = randomUUID()) =>
    world.call(`POST /api/chats/${token}/messages`, { body: { id, text } });
  return {
    post,
    say: async (text, id) => (await post(text, id)).body,
    read: async () => (await world.call(`GET /api/chats/${token}`)).body,
    see: (count) => world.call(`POST /api/chats/${token}/seen`, { body: { count } }),
    inbox: `/api/admin/chats/${hashId(token)}`,
  };
}

export function withOwnInbox(options) {
  const world = newWorld(options);
  return { world, staffEmail: (world.dependencies.catalogue.site.email = uniqueEmail('staff')) };
}
