import { randomUUID } from 'node:crypto';
import { newCoachedMember } from './coaching.ts';

/** A coached member on the first day of the fixture's engagement. `~e` in a request is the coach's path to it. */
export async function newEngagement(world, start = {}) {
  const coached = await newCoachedMember(world);
  const id = randomUUID();
  const act = (request, body, as) => coached.act(request.replace('~e', `~/engagements/${id}`), body, as);
  const startsOn = coached.world.clock.now().toISOString().slice(0, 10);
  await act('PUT ~e', { template: 'season', startsOn, ...start }, coached.coach);
  const steps = async () => (await act('GET /api/engagements')).engagements[0].steps;
  return {
    ...coached,
    id,
    act,
    steps,
    /** The first of a kind, or with a title. */
    step: async (which) => (await steps()).find(({ kind, title }) => [kind, title].includes(which)),
    async daysPass(days) {
      coached.world.clock.advanceDays(days);
      await coached.world.jobs.sweep();
    },
    async fillIn(formId, answers) {
      for (const [question, answer] of Object.entries(answers))
        await act(`PUT /api/forms/${formId}/answers/${question}`, { answer });
      await act(`POST /api/forms/${formId}/send`);
    },
  };
}
