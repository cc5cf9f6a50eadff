import type { Transaction } from 'firebase-admin/firestore';
import type { Action } from '#domain/coaching/coaching/action.ts';
import { withStep, type Step } from '#domain/coaching/engagements/engagement.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { stateOf } from '../coaching/collections.ts';
import { holdEngagement } from './hold.ts';

/** Stores the coach's actions after a change to one. If that is an engagement's step, the step changes too. It reads first. */
export async function storeActions(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  actions: Action[],
  { id, engagementId }: Action,
  asStep: Pick<Step, 'state' | 'doneOn'>,
): Promise<void> {
  const held = engagementId
    ? await holdEngagement(dependencies, transaction, memberId, engagementId, () => actions)
    : undefined;
  if (held?.engagement) held.store(withStep(held.engagement, id, asStep));
  else transaction.update(stateOf(dependencies.db, memberId), { actions });
}
