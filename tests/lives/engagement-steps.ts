import { randomUUID } from 'node:crypto';

const pick = (list, choice) => list[choice % list.length];

/** Their open engagement, which their coach starts if they have none. */
export async function engagementOf(town, { account, coach }) {
  const open = async () =>
    (await town.attempt('GET /api/engagements', account))?.engagements.find(({ closedOn }) => !closedOn);
  const startsOn = town.world.clock.now().toISOString().slice(0, 10);
  if (!(await open()))
    await town.attempt(`PUT /api/admin/clients/${account.id}/engagements/${randomUUID()}`, coach, {
      template: 'season',
      startsOn,
    });
  return open();
}

/** Each is given a person who has an account. */
export const engagementSteps = {
  async setsAGoal(town, person) {
    const engagement = await engagementOf(town, person);
    if (!engagement) return;
    await town.write(person, 'progress', (text, id) =>
      town.attempt(`PATCH /api/engagements/${engagement.id}/goals/${id}`, person.account, { text }),
    );
  },

  async fillsInAForm(town, person, choice) {
    const engagement = await engagementOf(town, person);
    if (!engagement) return;
    const [id, { account, coach }] = [randomUUID(), person];
    const dueOn = new Date(+town.world.clock.now() + 3 * 86_400_000).toISOString().slice(0, 10);
    await town.attempt(
      `PUT /api/admin/clients/${account.id}/engagements/${engagement.id}/steps/${id}`,
      coach,
      { kind: 'form', subject: 'check', dueOn },
    );
    const marker = await town.write(
      person,
      'worksheet',
      (answer) => town.attempt(`PUT /api/forms/${id}/answers/focus`, account, { answer }),
      { formId: id },
    );
    if (pick([true, true, false], choice))
      marker.isShared = Boolean(await town.attempt(`POST /api/forms/${id}/send`, account));
  },
};
