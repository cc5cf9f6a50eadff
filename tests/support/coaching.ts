import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { BLANK } from '#domain/members/sharing/journal-parts.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { todayOf } from './practice.ts';
import { newPayer } from './programme.ts';
import { newWorld } from './world.ts';

/** A paying member with a coach of their own. `act` makes a request that must succeed, as the member by default. */
export async function newCoachedMember(world = newWorld()) {
  const [owner, coach] = [await world.newStaff('super_admin'), await world.newStaff('coach')];
  const member = await newPayer(world);
  await editMember(world.dependencies, 'system', member.id, { coachId: coach.id });

  async function act(request, body, as = member) {
    const reply = await world.call(request.replace('~', `/api/admin/clients/${member.id}`), { as, body });
    expect(reply.status, `${request}: ${JSON.stringify(reply.body)}`).toBe(200);
    return reply.body;
  }

  async function write(parts) {
    const { today } = await todayOf(world, member);
    await act(`PUT /api/journal/entries/${today}`, {
      parts: { ...BLANK, ...parts },
      writer: { id: randomUUID(), sequence: 0 },
      baseRevision: 0,
    });
    return today;
  }

  async function setOutcome({ latest, ...changes } = {}) {
    const id = randomUUID();
    await act(`PUT /api/outcomes/${id}`, { ...OUTCOME, ...changes });
    if (latest !== undefined)
      await act(`PUT /api/outcomes/${id}/progress`, {
        date: (await todayOf(world, member)).today,
        value: latest,
      });
  }

  async function approve() {
    const { lines } = await act('GET /api/brief');
    await act('PUT /api/brief/approval', {
      lines: lines.filter(({ struck }) => !struck).map(({ text }) => text),
    });
  }

  /** With the first option of each question, or the last. */
  async function assess(kind, at) {
    const { questions } = await act(`GET /api/assessments/${kind}`);
    const answers = Object.fromEntries(questions.map(({ id, options }) => [id, options.at(at).key]));
    return act(`POST /api/assessments/${kind}/results`, { answers });
  }

  const shareHealth = (coachSeesHealth) => act('PATCH /api/settings', { consents: { coachSeesHealth } });

  return { world, owner, coach, member, act, write, setOutcome, approve, assess, shareHealth };
}

const OUTCOME = {
  name: 'Monthly revenue',
  unit: '£',
  category: 'Business',
  tier: 'heart',
  baseline: 1000,
  target: 2000,
  deadline: '2026-12-01',
};

export const STORY = {
  client: 'A founder',
  title: 'Fees: up, at last',
  challenge: 'Too much to do.\n# And no {plan}',
  solution: '- Less',
  testimonial: 'no',
};

export const PRAISE = { quote: 'Worth it: {brand}\n- yes', author: 'Łucja', stars: 5 };
