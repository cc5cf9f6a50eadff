import { expect, test } from 'vitest';
import * as z from 'zod';
import { declared } from '#functions/app.ts';
import { leadEvents, leadRecords } from '#functions/features/sales/leads/collections.ts';
import { createApi } from '#platform/http/create-api.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { createJobRunner } from '#platform/jobs/runner.ts';
import { memberEventJob } from '#platform/member-events.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { takeInventory } from '#platform/personal-data/inventory.ts';
import { erasePerson, exportPerson } from '#platform/personal-data/walk.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { newWorld } from '../../support/world.ts';

const { inventory } = declared;

test('every collection is exported and erased with its member, or declared exempt', () => {
  expect(
    inventory.forgotten.map(({ path }) => path),
    'List these under personalData in their feature.ts',
  ).toEqual([]);
});

test('a collection that nobody declared is noticed, and an exemption does not reach subcollections', () => {
  const [notes, groups, seats] = ['notes', 'groups', 'groups/*/seats'].map((path) =>
    defineCollection(path, z.object({})),
  );
  const feature = { collections: [notes, groups, seats], personalData: [exempt(groups, 'No people.')] };
  expect(takeInventory([feature]).forgotten).toEqual([notes, seats]);
});

test('a lead is exported and erased by its address only once that is verified', async () => {
  const world = newWorld();
  const { id, email } = await world.newMember();
  const formData = { firstName: 'Sample', email, company: 'Sample Ltd', role: 'Founder' };
  await world.call('POST /api/leads/capture', {
    body: { leadMagnetId: 'planting-workbook', formData },
  });
  const [unproved, proved] = [null, email].map((verifiedEmail) => ({ id, verifiedEmail }));

  expect(await exportPerson(world.dependencies, inventory, unproved)).toMatchObject({
    members: [{ email }],
    leads: [],
  });
  expect((await exportPerson(world.dependencies, inventory, proved)).leads).toMatchObject([
    { email, leadEvents: [{}] },
  ]);

  await erasePerson(world.dependencies, inventory, unproved);
  expect(await world.stored(leadRecords)).toHaveLength(1);
  await erasePerson(world.dependencies, inventory, proved);
  expect([await world.stored(leadRecords), await world.stored(leadEvents)]).toEqual([[], []]);
});

test('a feature hears that a member has enrolled', async () => {
  const world = newWorld();
  const { id } = await world.newMember();
  const heard = [];
  const listener = { enrolled: async (_, member) => heard.push(member.id) };
  await createJobRunner(world.dependencies, [memberEventJob([listener])]).sweep();
  expect(heard).toEqual([id]);
});

test('a route can read a body that is not JSON, and answer with a file', async () => {
  const echo = defineRoute({
    endpoint: 'POST /api/echo',
    summary: 'Echo',
    access: 'public',
    rawBody: 'application/x-www-form-urlencoded',
    reply: rawReply('text/plain'),
    handle: async (_, { raw }) =>
      new Response(`${raw.header('X-Word')} ${await raw.text()}`, { status: 201 }),
  });
  const api = createApi(newWorld().dependencies, [echo]);
  const reply = await api.request('/api/echo', {
    method: 'POST',
    headers: { 'X-Word': 'Sent' },
    body: new URLSearchParams({ a: 'b' }),
  });
  expect([reply.status, await reply.text(), reply.headers.get('Cache-Control')]).toEqual([
    201,
    'Sent a=b',
    'no-store',
  ]);
  expect((await api.request('/api/openapi.json')).status).toBe(200);
});
