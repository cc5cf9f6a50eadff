import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { BRAND_LEVELS } from '#domain/progress/assessments/definitions.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { coached } from '../support/coached.ts';
import { EVERY_CONSENT } from '../support/modelled.ts';
import { newWorld } from '../support/world.ts';

const settings = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.startsWith('COACH_MODEL_')),
);

export const ENGINE =
  (settings.COACH_MODEL_PROVIDER ?? 'none') === 'none'
    ? 'the built-in coach, with no model'
    : `${settings.COACH_MODEL_NAME ?? 'the default model'} (${settings.COACH_MODEL_PROVIDER})`;

/** The shipped content, with the configured model and no daily limit. The monthly cap still holds. */
export function newStage() {
  const world = newWorld({ settings });
  const limits = world.dependencies.catalogue.aiCoach.dailyLimits;
  for (const name of Object.keys(limits)) limits[name] = Infinity;
  return world;
}

/** A member with records of each kind, who lets a model see them all. */
export async function newClient(world) {
  world.clock.set('2026-05-11T09:00:00Z');
  const [member, coach] = [await coached(world, { plan: 'spirit' }), await world.newStaff('coach')];
  await editMember(world.dependencies, 'system', member.id, { coachId: coach.id });
  await member.onboard({
    industry: 'Consulting',
    goals: ['Get speaking opportunities'],
    challenges: ['Lack of time'],
  });
  const revenue = await member.outcome({
    name: 'Monthly revenue',
    unit: '£',
    baseline: 10_000,
    target: 16_000,
  });
  const essays = await member.outcome({ name: 'Essays published', unit: 'essays', baseline: 0, target: 12 });
  const book = async (topic) => {
    const { start } = (await member.ok('GET /api/session-slots?kind=coaching')).slots[0];
    await member.ok(`PUT /api/sessions/${randomUUID()}`, { kind: 'coaching', start, topic });
  };
  await book('Hiring a deputy');

  for (const day of ['08', '09']) {
    world.clock.set(`2026-06-${day}T09:00:00Z`);
    await member.checkIn({ stress: 4 });
    await member.practise();
  }
  await member.write('Dreaded the call about fees, and it went well.');
  world.clock.set('2026-06-10T09:00:00Z');
  await revenue(13_000);
  await essays(1);
  await book('The board paper');
  await member.wear([360, 420, 390, 390, 375, 405, 390, ...Array(7).fill(450)], { 2: 40, 5: 35 });
  await member.assess('brand', () => BRAND_LEVELS[1]);
  await member.assess('disc');
  await member.makePlan({ goal: 'Get speaking opportunities' });
  await member.ok('POST /api/ai-coach/plan/activate');

  async function assign(text) {
    const path = `/api/admin/clients/${member.id}/actions/${randomUUID()}`;
    expect((await world.call(`PUT ${path}`, { as: coach, body: { text, dueOn: '2026-06-12' } })).status).toBe(
      200,
    );
  }
  await assign('Ring two former clients');
  // Last, so that no model is paid to write the plan.
  await member.consent(EVERY_CONSENT);
  return { ...member, assign };
}
