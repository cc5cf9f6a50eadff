import type { Firestore } from 'firebase-admin/firestore';
import { ContentError } from '#domain/content/content-error.ts';
import { COACHING_ONLY } from '#domain/members/billing/plans.ts';
import { isLive } from '#domain/members/billing/subscription.ts';
import { plural } from '#domain/text/counts.ts';
import { members } from '#platform/people.ts';

/** Those whose access has ended are not counted: they lose nothing. */
export async function refuseRemovedPlans(
  db: Firestore,
  { plans }: { plans: { id: string }[] },
): Promise<void> {
  const ids = [...plans.map(({ id }) => id), COACHING_ONLY];
  const [holding, paying] = await Promise.all([
    members.in(db).where('membership.plan', 'not-in', ids).get(),
    members.in(db).where('tally.subscription.plan', 'not-in', ids).get(),
  ]);
  const stranded = [...holding.docs, ...paying.docs].flatMap((member) => {
    const { membership, tally } = member.data();
    const held = ['canceled', 'none'].includes(tally.status ?? membership.status) ? [] : [membership.plan];
    const paidFor = isLive(tally.subscription) ? [tally.subscription.plan] : [];
    return [...held, ...paidFor]
      .filter((plan) => !ids.includes(plan))
      .map((plan) => ({ plan, id: member.id }));
  });
  const problems = [...Map.groupBy(stranded, ({ plan }) => plan)].map(
    ([plan, people]) =>
      `content/plans.yaml: the plan "${plan}" has ${plural(new Set(people.map(({ id }) => id)).size, 'member')}, so it cannot be removed or given another id. Put it back with "retired: true".`,
  );
  if (problems.length > 0) throw new ContentError(problems.join('\n'));
}
