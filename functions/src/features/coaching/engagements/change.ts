import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { applyChanges, changesTo } from '#domain/changes/seen.ts';
import { newStep, withStep, type Engagement } from '#domain/coaching/engagements/engagement.ts';
import { DAYS_TO_FINISH, redated } from '#domain/coaching/engagements/schedule.ts';
import { subjectsFor } from '#domain/coaching/engagements/subjects.ts';
import { LONGEST_WEEKS, MOST_STEPS } from '#domain/coaching/engagements/template.ts';
import { ApiError } from '#domain/errors.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { addDays } from '#domain/time/calendar.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { CONTENDED, recordId, requireFound } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { advance } from './advance.ts';
import { holdEngagement } from './hold.ts';
import { clientEngagement, requireNearby, requireSeat } from './start.ts';

const day = z.iso.date('Please choose a date');
const clientStep = clientEngagement.extend({ stepId: recordId });

export async function changeAsCoach(
  dependencies: Dependencies,
  caller: StaffMember,
  { id, engagementId }: z.output<typeof clientEngagement>,
  action: string,
  change: (
    engagement: Engagement,
    today: string,
    transaction: Transaction,
  ) => Engagement | Promise<Engagement>,
): Promise<Done> {
  const { db, clock } = dependencies;
  await requireClient(dependencies, caller, id);
  await db.runTransaction(async (transaction) => {
    const held = await holdEngagement(dependencies, transaction, id, engagementId);
    const before = requireFound(held.engagement, 'engagement');
    const changed = await change(before, memberDate(held.member, clock.now()), transaction);
    if (changed === before) return;
    await advance(dependencies, transaction, held, changed);
    audit(dependencies, transaction, { actor: caller.id, action, subject: members.in(db).doc(id).path });
  }, CONTENDED);
  return {};
}

export function requireOpen({ closedOn }: Engagement): void {
  if (closedOn) throw new ApiError('conflict', 'This engagement has closed.');
}

const detailsForm = z.object({
  title: requiredLine('The title'),
  startsOn: day,
  endsOn: day,
  companyId: recordId.nullable(),
});

export const editEngagement = defineRoute({
  endpoint: 'PATCH /api/admin/clients/{id}/engagements/{engagementId}',
  summary: 'Change an engagement’s title, dates or sponsor. Steps that have yet to open move with it',
  access: 'coach',
  params: clientEngagement,
  body: changesTo(detailsForm.shape),
  reply: done,
  handle: (dependencies, { caller, params, body }) =>
    changeAsCoach(
      dependencies,
      caller,
      params,
      'client.engagement-changed',
      async (before, today, transaction) => {
        requireOpen(before);
        const details = applyChanges(detailsForm, before, body);
        for (const field of ['startsOn', 'endsOn'] as const)
          if (details[field] !== before[field])
            requireNearby(field, details[field], today, 14 * LONGEST_WEEKS);
        const message = 'It cannot end before it starts';
        if (details.endsOn < details.startsOn) throw new ApiError('invalid', message, { endsOn: message });
        if (details.companyId !== before.companyId)
          await requireSeat(dependencies, transaction, params.id, details.companyId);
        return redated(before, details);
      },
    ),
});

export const closeEngagement = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/engagements/{engagementId}/closed',
  summary: 'Close an engagement, or open it again',
  access: 'coach',
  params: clientEngagement,
  body: z.object({ isClosed: z.boolean() }),
  reply: done,
  handle: (dependencies, { caller, params, body: { isClosed } }) =>
    changeAsCoach(
      dependencies,
      caller,
      params,
      `client.engagement-${isClosed ? 'closed' : 'reopened'}`,
      (before, today) => {
        if (isClosed === (before.closedOn !== null)) return before;
        if (isClosed) return { ...before, closedOn: today };
        // Or it would close again by itself.
        const isLongOver = addDays(before.endsOn, DAYS_TO_FINISH) < today;
        return { ...before, closedOn: null, endsOn: isLongOver ? today : before.endsOn };
      },
    ),
});

export const addStep = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/engagements/{engagementId}/steps/{stepId}',
  summary: 'Add a step, which opens at once',
  access: 'coach',
  params: clientStep.extend({ stepId: z.uuid() }),
  body: z.object({
    kind: z.enum(['form', 'lesson', 'agreement', 'feedback']),
    subject: z.string(),
    dueOn: day,
  }),
  reply: done,
  handle: (dependencies, { caller, params, body: { kind, subject, dueOn } }) =>
    changeAsCoach(dependencies, caller, params, 'client.step-added', (before, today) => {
      if (before.steps.some(({ id }) => id === params.stepId)) return before;
      requireOpen(before);
      const { title } = requireFound(
        subjectsFor(kind, dependencies.catalogue).find(({ id }) => id === subject),
        kind,
      );
      requireAhead(dueOn, today);
      if (before.steps.filter(({ sessionId }) => !sessionId).length >= 2 * MOST_STEPS)
        throw new ApiError('conflict', `An engagement can have ${2 * MOST_STEPS} steps.`);
      const step = newStep(params.stepId, { kind, subject, title, day: null, afterSession: null, within: 0 });
      return {
        ...before,
        steps: [...before.steps, { ...step, state: 'open', opensAt: dependencies.clock.now(), dueOn }],
      };
    }),
});

function requireAhead(dueOn: string, today: string): void {
  const past = 'That date has passed where they are';
  if (dueOn < today) throw new ApiError('invalid', past, { dueOn: past });
  requireNearby('dueOn', dueOn, today);
}

export const changeStep = defineRoute({
  endpoint: 'PATCH /api/admin/clients/{id}/engagements/{engagementId}/steps/{stepId}',
  summary: 'Open a step now with a new due date, or with none, skip it',
  access: 'coach',
  params: clientStep,
  body: z.object({ dueOn: day.nullable() }),
  reply: done,
  handle: (dependencies, { caller, params, body: { dueOn } }) =>
    changeAsCoach(
      dependencies,
      caller,
      params,
      `client.step-${dueOn ? 'dated' : 'skipped'}`,
      (before, today) => {
        requireOpen(before);
        const step = requireFound(
          before.steps.find(({ id, sessionId }) => id === params.stepId && !sessionId),
          'step',
        );
        if (step.state === 'done') throw new ApiError('conflict', 'They have already done this.');
        if (!dueOn) return withStep(before, step.id, { state: 'skipped' });
        requireAhead(dueOn, today);
        const opensAt = step.state === 'open' ? step.opensAt : dependencies.clock.now();
        return withStep(before, step.id, { state: 'open', opensAt, dueOn });
      },
    ),
});
