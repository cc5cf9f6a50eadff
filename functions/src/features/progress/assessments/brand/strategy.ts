import * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import type { Member } from '#domain/members/account/member.ts';
import { adviceSchema, strategyFor } from '#domain/progress/assessments/brand/strategy.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { assessmentStates } from '../collections.ts';

const positioningSchema = z.object({ statement: paragraphs('Your positioning statement', 1000) });

/** One document. */
export const positioning = defineCollection('members/*/positioning', positioningSchema);
const CURRENT = 'current';

export async function readPositioning({ db }: Dependencies, memberId: string): Promise<string> {
  return (await positioning.in(db, memberId).doc(CURRENT).get()).data()?.statement ?? '';
}

export const readStrategy = defineRoute({
  endpoint: 'GET /api/brand/strategy',
  summary: 'Steps for each part of the brand score, weakest first, and the positioning statement',
  part: 'brand-score',
  access: 'member',
  reply: positioningSchema.extend({ parts: z.array(adviceSchema), locked: z.boolean() }),
  async handle(dependencies, { caller }) {
    const { db, catalogue } = dependencies;
    const [state, statement] = await Promise.all([
      assessmentStates.in(db, caller.id).doc('brand').get(),
      readPositioning(dependencies, caller.id),
    ]);
    const result = state.data()?.recent[0]?.result;
    return {
      locked: isLocked(dependencies, caller, 'brandTools'),
      statement,
      parts: result?.kind === 'brand' ? strategyFor(result, catalogue.brandPlaybook) : [],
    };
  },
});

const positioningBody = withSeen(positioningSchema.shape);

export async function savePositioning(
  dependencies: Dependencies,
  member: Member,
  sent: z.output<typeof positioningBody>,
): Promise<Done> {
  const { statement } = sent;
  await dependencies.db.runTransaction(async (transaction) => {
    const current = positioning.in(dependencies.db, member.id).doc(CURRENT);
    requireSeen(positioningBody, (await transaction.get(current)).data() ?? { statement: '' }, sent);
    transaction.set(current, { statement });
    const title = statement ? 'Wrote a positioning statement' : undefined;
    noteActivity(dependencies, transaction, member.id, {
      key: 'positioning',
      title,
      href: paths.brandStrategy,
    });
  });
  return {};
}

export const savePositioningRoute = defineRoute({
  endpoint: 'PUT /api/brand/positioning',
  summary: 'Save the positioning statement',
  part: 'brand-score',
  access: 'member',
  needs: 'brandTools',
  body: positioningBody,
  reply: done,
  handle: (dependencies, { caller, body }) => savePositioning(dependencies, caller, body),
});
