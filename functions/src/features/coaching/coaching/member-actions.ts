import * as z from 'zod';
import {
  actionSchema,
  actionsForDay,
  dayActionSchema,
  withAction,
  type Action,
} from '#domain/coaching/coaching/action.ts';
import { openStepSchema } from '#domain/coaching/engagements/engagement.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate, requireRecentDate } from '#domain/members/account/rhythm.ts';
import { paths } from '#domain/site/paths.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { storeActions } from '../engagements/store-actions.ts';
import { stateOf, UNTOUCHED } from './collections.ts';

/** Every action that the coach has assigned, done or not, for one read. */
export async function readActions({ db }: Dependencies, memberId: string): Promise<Action[]> {
  return ((await stateOf(db, memberId).get()).data() ?? UNTOUCHED).actions;
}

export const fromCoachView = z.object({
  today: calendarDate,
  actions: z.array(dayActionSchema),
  /** The open steps of their engagements, other than actions, the soonest first. */
  steps: z.array(openStepSchema),
  hasUnread: z.boolean(),
  hasNewCoach: z.boolean(),
  locked: z.boolean(),
});

/** What the coach, or the member themselves, has put in their day, for one read. */
export async function readFromCoach(
  dependencies: Dependencies,
  member: Member,
): Promise<z.input<typeof fromCoachView>> {
  const { actions, ownActions, unread, engagements } =
    (await stateOf(dependencies.db, member.id).get()).data() ?? UNTOUCHED;
  const today = memberDate(member, dependencies.clock.now());
  return {
    today,
    actions: actionsForDay([...actions, ...ownActions.map((own) => ({ ...own, isOwn: true }))], today),
    steps: engagements
      .flatMap(({ steps }) => steps.filter(({ kind }) => kind !== 'action'))
      .sort((a, b) => a.dueOn.localeCompare(b.dueOn)),
    hasUnread: unread.member !== null,
    hasNewCoach: member.hasCoachNews,
    locked: isLocked(dependencies, member, 'practice'),
  };
}

export const readFromCoachRoute = defineRoute({
  endpoint: 'GET /api/coaching',
  summary: 'The actions in the member’s day, and whether their coach has written',
  access: 'member',
  reply: fromCoachView,
  handle: (dependencies, { caller }) => readFromCoach(dependencies, caller),
});

export const listDoneActions = defineRoute({
  endpoint: 'GET /api/coaching/actions/done',
  summary: 'The actions that the member finished before today, the latest first',
  access: 'member',
  reply: z.object({ actions: z.array(actionSchema) }),
  async handle(dependencies, { caller }) {
    const today = memberDate(caller, dependencies.clock.now());
    const actions = await readActions(dependencies, caller.id);
    return { actions: actions.filter(({ doneOn }) => doneOn && doneOn < today).reverse() };
  },
});

export function tickAction(
  dependencies: Dependencies,
  member: Member,
  id: string,
  isDone: boolean,
  on = memberDate(member, dependencies.clock.now()),
): Promise<void> {
  requireRecentDate(member, on, dependencies.clock.now());
  const reference = stateOf(dependencies.db, member.id);
  return dependencies.db.runTransaction(async (transaction) => {
    const { actions, ownActions } = (await transaction.get(reference)).data() ?? UNTOUCHED;
    const own = ownActions.find((candidate) => candidate.id === id);
    const action = requireFound(own ?? actions.find((candidate) => candidate.id === id), 'action');
    const doneOn = isDone ? (action.doneOn ?? on) : null;
    if (own) {
      transaction.update(reference, { ownActions: withAction(ownActions, { ...own, doneOn }) });
      return;
    }
    const ticked = withAction(actions, { ...action, doneOn });
    await storeActions(dependencies, transaction, member.id, ticked, action, {
      state: doneOn ? 'done' : 'open',
      doneOn,
    });
    noteActivity(dependencies, transaction, member.id, {
      key: `action-${id}`,
      title: isDone ? `Done: ${action.text}` : undefined,
      href: paths.sessions,
    });
  });
}

export const tickActionRoute = defineRoute({
  endpoint: 'PUT /api/coaching/actions/{id}',
  summary: 'Tick an action, or take the tick back',
  access: 'member',
  needs: 'practice',
  params: idParams,
  body: z.object({
    done: z.boolean(),
    on: calendarDate.optional().describe('When it was done, if not today.'),
  }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await tickAction(dependencies, caller, params.id, body.done, body.on);
    return {};
  },
});
