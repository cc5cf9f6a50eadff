import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';

/** The fixture's pruning lesson asks this, and needs 14 days' notice. */
const TREE = 'Which tree is it?';
export const answering = (answer) => [{ question: TREE, answer }];

export async function give(world, admin, { id }, count, more = {}) {
  const body = { count, reason: 'Goodwill', ...more };
  const reply = await world.call(`PUT /api/admin/users/${id}/credits/${randomUUID()}`, { as: admin, body });
  expect(reply.body).toEqual({});
}

export async function timesFor(world, as, type = 'coaching') {
  return (await world.call(`GET /api/session-slots?kind=coaching&type=${type}`, { as })).body.slots;
}

/** Books, or moves the session with that id. The reply has the id too. */
export async function bookType(world, as, type, { start }, { id = randomUUID(), ...more } = {}) {
  const answers = type === 'pruning' ? answering('The pear') : [];
  const body = { kind: 'coaching', type, start, answers, ...more };
  return { ...(await world.call(`PUT /api/sessions/${id}`, { as, body })), id };
}

export const creditsOf = async (world, as) => (await world.call('GET /api/credits', { as })).body;
export const standingOf = async (world, as) => (await world.call('GET /api/sessions', { as })).body;
export const typeIn = (world, id) =>
  world.dependencies.catalogue.diary.sessionTypes.find((one) => one.id === id);
