import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { withAction, type Action } from '#domain/coaching/coaching/action.ts';
import { withStepDone, type Engagement, type Step } from '#domain/coaching/engagements/engagement.ts';
import { lessonsIn } from '#domain/coaching/engagements/subjects.ts';
import { itemOf, type Grant } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { rereadMember, setGrants } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { requireFound } from '#platform/store/records.ts';
import { stateOf, UNTOUCHED, type CoachingState } from '../coaching/collections.ts';
import { engagements } from './collections.ts';
import { hrefOf } from './step-address.ts';

export interface Held {
  id: string;
  member: Member;
  /** Missing for one that is about to be made. */
  engagement: Engagement | undefined;
  /** Writes it, with all that follows from it. Call it once, after the transaction's other reads. */
  store(engagement: Engagement): void;
}

const openSteps = ({ steps, closedOn }: Engagement): Step[] =>
  steps.filter(({ state }) => !closedOn && state === 'open');

/** An action step is one of the coach's actions for as long as it is open, and stays once it is done. */
function followActions(actions: Action[], id: string, engagement: Engagement, today: string): Action[] {
  const open = openSteps(engagement).filter(({ kind }) => kind === 'action');
  const kept = actions.filter(
    (action) => action.engagementId !== id || action.doneOn || open.some((step) => step.id === action.id),
  );
  return open.reduce((all, step) => {
    const { assignedOn = today } = all.find((action) => action.id === step.id) ?? {};
    return withAction(all, {
      id: step.id,
      text: step.title,
      assignedOn,
      dueOn: step.dueOn ?? today,
      doneOn: null,
      engagementId: id,
    });
  }, kept);
}

function coursesOf(
  { catalogue }: Dependencies,
  { title: name, steps, closedOn }: Engagement,
): Omit<Grant, 'origin'>[] {
  const asked = steps.filter(
    ({ kind, state }) => kind === 'lesson' && (state === 'open' || state === 'done'),
  );
  const lessons = lessonsIn(catalogue).filter(({ id }) => asked.some(({ subject }) => subject === id));
  const opens = [...new Set(lessons.map(({ courseId }) => itemOf('course', courseId)))];
  return closedOn || opens.length === 0 ? [] : [{ source: 'grant', name, plan: null, opens, endsAt: null }];
}

/**
 * Every change to an engagement goes through here, so that the member's day, their courses and the coach's desk keep
 * in step with it. `withActions` makes a change of its own to the actions first.
 */
export async function holdEngagement(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  id: string,
  withActions = (actions: Action[]): Action[] => actions,
): Promise<Held> {
  const { db, clock } = dependencies;
  const reference = engagements.in(db, memberId).doc(id);
  const member = await rereadMember(dependencies, transaction, memberId);
  const before = (await transaction.get(reference)).data();
  const state = (await transaction.get(stateOf(db, memberId))).data() ?? UNTOUCHED;

  function store(engagement: Engagement): void {
    const today = memberDate(member, clock.now());
    const steps = openSteps(engagement).map((step) => {
      const { id, kind, title, dueOn } = step;
      return { id, kind, title, dueOn: dueOn ?? today, href: hrefOf(dependencies, step) };
    });
    const others = state.engagements.filter((one) => one.id !== id);
    const open = engagement.closedOn ? others : [...others, { id, steps }];
    const changed: CoachingState = {
      ...state,
      actions: followActions(withActions(state.actions), id, engagement, today),
      engagements: open.sort((a, b) => a.id.localeCompare(b.id)),
    };
    const [dueOn = null] = open.flatMap((one) => one.steps.map((step) => step.dueOn)).sort();
    const engaged = { isOpen: open.length > 0, dueOn };

    if (!isDeepStrictEqual(before, engagement)) transaction.set(reference, engagement);
    if (!isDeepStrictEqual(state, changed)) transaction.set(stateOf(db, memberId), changed);
    const courses = coursesOf(dependencies, engagement);
    // One that was bought has its purchase's id, which is the origin of other grants.
    const origin = `engagement-${id}`;
    if (courses.length > 0 || member.grants.some((grant) => grant.origin === origin))
      setGrants(dependencies, transaction, member, origin, courses, 'system');
    if (!isDeepStrictEqual(member.engaged, engaged))
      transaction.update(members.in(db).doc(memberId), { engaged });
  }
  return { id, member, engagement: before, store };
}

export interface FoundStep {
  id: string;
  engagement: Engagement;
  step: Step;
}

/** A step of the member's, with its engagement. */
export async function findStep(
  { db }: Dependencies,
  memberId: string,
  stepId: string,
  transaction?: Transaction,
): Promise<FoundStep | undefined> {
  const query = engagements.in(db, memberId).where('stepIds', 'array-contains', stepId).limit(1);
  const [found] = (await (transaction ? transaction.get(query) : query.get())).docs;
  const step = found?.data().steps.find(({ id }) => id === stepId);
  return found && step && { id: found.id, engagement: found.data(), step };
}

/** Reads what it needs, and gives the write that marks a step done. A step that has gone is left alone. */
export async function holdStepDone(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  stepId: string,
): Promise<() => void> {
  const found = await findStep(dependencies, memberId, stepId, transaction);
  if (!found) return () => undefined;
  const held = await holdEngagement(dependencies, transaction, memberId, found.id);
  const today = memberDate(held.member, dependencies.clock.now());
  return () => held.store(withStepDone(requireFound(held.engagement, 'engagement'), stepId, today));
}
