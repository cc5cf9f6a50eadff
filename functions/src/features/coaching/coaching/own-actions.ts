import { MOST_OPEN_ACTIONS, withAction } from '#domain/coaching/coaching/action.ts';
import { ApiError } from '#domain/errors.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { stateOf, UNTOUCHED, type CoachingState } from './collections.ts';

// These come out of a private chat, so they are kept apart from the coach's and leave no line of activity.

export type OwnAction = CoachingState['ownActions'][number];

export async function readOwnActions({ db }: Dependencies, memberId: string): Promise<OwnAction[]> {
  return (await stateOf(db, memberId).get()).data()?.ownActions ?? [];
}

/** A second one with the same id changes nothing. */
export function addOwnAction(
  dependencies: Dependencies,
  memberId: string,
  action: Omit<OwnAction, 'assignedOn' | 'doneOn'>,
): Promise<void> {
  const { db, clock } = dependencies;
  return db.runTransaction(async (transaction) => {
    const today = memberDate(await rereadMember(dependencies, transaction, memberId), clock.now());
    const state = (await transaction.get(stateOf(db, memberId))).data() ?? UNTOUCHED;
    if (state.ownActions.some(({ id }) => id === action.id)) return;
    const past = 'Choose today or a later date';
    if (action.dueOn < today) throw new ApiError('invalid', past, { dueOn: past });
    if (state.ownActions.filter(({ doneOn }) => !doneOn).length >= MOST_OPEN_ACTIONS)
      throw new ApiError(
        'conflict',
        `You have ${MOST_OPEN_ACTIONS} actions open. Finish or delete one to add another.`,
      );
    const ownActions = withAction(state.ownActions, { ...action, assignedOn: today, doneOn: null });
    transaction.set(stateOf(db, memberId), { ...state, ownActions });
  });
}

export function dropOwnActions(
  { db }: Dependencies,
  memberId: string,
  goes: (action: OwnAction) => boolean,
): Promise<void> {
  return db.runTransaction(async (transaction) => {
    const all = (await transaction.get(stateOf(db, memberId))).data()?.ownActions;
    if (all?.some(goes))
      transaction.update(stateOf(db, memberId), { ownActions: all.filter((action) => !goes(action)) });
  });
}

export const deleteOwnAction = defineRoute({
  endpoint: 'DELETE /api/coaching/own-actions/{id}',
  summary: 'Delete an action that the member set for themselves',
  access: 'member',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    await dropOwnActions(dependencies, caller.id, ({ id }) => id === params.id);
    return {};
  },
});
