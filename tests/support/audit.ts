import { auditLog } from '#platform/audit.ts';

/** What somebody has done, as sorted `action subject` lines, since a test's clock gives them all one time. */
export async function doneBy(world, { id }) {
  const entries = (await world.stored(auditLog)).filter(({ actor }) => actor === id);
  return entries.map(({ action, subject }) => `${action} ${subject}`).sort();
}
