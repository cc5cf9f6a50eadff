export const todayOf = async (world, as) => (await world.call('GET /api/practice/today', { as })).body;

export const save = (world, as, date, id, body) =>
  world.call(`PATCH /api/practice/days/${date}/activities/${id}`, { as, body });

export async function finishToday(world, member) {
  const { today, activities } = await todayOf(world, member);
  for (const { id } of activities) await save(world, member, today, id, { completed: true });
}

export const checkIn = async (world, as, level) =>
  world.call(`PUT /api/check-ins/${(await todayOf(world, as)).today}`, {
    as,
    body: { sleep: level, energy: level, stress: 3, focus: 3, satisfaction: 3, consent: true },
  });
