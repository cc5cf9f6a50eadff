import * as z from 'zod';
import { MOST_OPEN_ACTIONS, withAction } from '#domain/coaching/coaching/action.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { paths } from '#domain/site/paths.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { addNotice } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams, recordId } from '#platform/store/records.ts';
import { storeActions } from '../engagements/store-actions.ts';
import { stateOf, UNTOUCHED } from './collections.ts';
import { requireClient } from './require-client.ts';

const actionForm = z.object({
  text: requiredLine('The action'),
  dueOn: z.iso.date('Please choose a date'),
  sessionId: recordId.optional(),
});
const actionParams = idParams.extend({ actionId: recordId });

export function assignAction(
  dependencies: Dependencies,
  actor: string,
  member: Member,
  id: string,
  form: z.output<typeof actionForm>,
): Promise<void> {
  const { db, clock } = dependencies;
  const today = memberDate(member, clock.now());
  return db.runTransaction(async (transaction) => {
    const { actions } = (await transaction.get(stateOf(db, member.id))).data() ?? UNTOUCHED;
    if (actions.some((action) => action.id === id)) return;
    const past = 'That date has passed where they are';
    if (form.dueOn < today) throw new ApiError('invalid', past, { dueOn: past });
    if (actions.filter(({ doneOn }) => !doneOn).length >= MOST_OPEN_ACTIONS)
      throw new ApiError(
        'conflict',
        `A client can have ${MOST_OPEN_ACTIONS} open actions. Withdraw one first.`,
      );
    await addNotice(dependencies, transaction, member, {
      key: 'coach-asked',
      kind: 'action',
      title: 'Your coach has put something in your day',
      href: paths.step(id),
    });
    transaction.set(
      stateOf(db, member.id),
      { actions: withAction(actions, { ...form, id, assignedOn: today, doneOn: null }) },
      { merge: true },
    );
    audit(dependencies, transaction, {
      actor,
      action: 'client.action-assigned',
      subject: members.in(db).doc(member.id).path,
    });
  });
}

export const assignActionRoute = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/actions/{actionId}',
  summary: 'Put an action in a client’s day',
  access: 'coach',
  params: actionParams,
  body: actionForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await assignAction(
      dependencies,
      caller.id,
      await requireClient(dependencies, caller, params.id),
      params.actionId,
      body,
    );
    return {};
  },
});

export const withdrawAction = defineRoute({
  endpoint: 'DELETE /api/admin/clients/{id}/actions/{actionId}',
  summary: 'Take an action out of a client’s day',
  access: 'coach',
  params: actionParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    const { db } = dependencies;
    const { id } = await requireClient(dependencies, caller, params.id);
    await db.runTransaction(async (transaction) => {
      const { actions } = (await transaction.get(stateOf(db, id))).data() ?? UNTOUCHED;
      const action = actions.find((one) => one.id === params.actionId);
      if (!action) return;
      const kept = actions.filter((one) => one !== action);
      await storeActions(dependencies, transaction, id, kept, action, { state: 'skipped', doneOn: null });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'client.action-withdrawn',
        subject: members.in(db).doc(id).path,
      });
    });
    return {};
  },
});
