import { linkIn } from './mail-links.ts';
import { uniqueEmail } from './stack.ts';

export const colleagues = (...relations) =>
  relations.map((relation, index) => ({
    name: `Sample Rater${index}`,
    email: uniqueEmail('rater'),
    relation,
  }));

/** Opens the round of a `newEngagement`'s feedback step. `as(rater, 'answer', body)` uses a rater's latest link. */
export async function openRound({ world, act }, id, raters) {
  const path = `/api/three-sixty/${id}`;
  await act(`PUT ${path}/self`, { ratings: [4, 4, 2] });
  await act(`POST ${path}/raters`, { raters });
  await world.jobs.sweep();
  const tokenOf = async ({ email }) => linkIn((await world.mailTo(email)).at(-1), '/360').hash.slice(1);
  const as = async (rater, verb, body) =>
    world.call(`POST /api/three-sixty-invitations/${verb}`, {
      body: { token: await tokenOf(rater), ...body },
    });
  return { id, path, raters, as, read: () => act(`GET ${path}`), close: () => act(`POST ${path}/close`) };
}
