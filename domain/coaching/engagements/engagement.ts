import * as z from 'zod';
import { calendarDate } from '#domain/time/calendar.ts';
import { GOAL_STAGES, STEP_KINDS, type StepKind } from './labels.ts';

const plannedStep = z.object({
  kind: z.enum(Object.keys(STEP_KINDS) as StepKind[]),
  /** The id of its form, lesson, agreement or 360. Empty for an action. */
  subject: z.string(),
  title: z.string(),
  /** One of these two says when it opens, unless it is the form before a session. */
  day: z.int().nullable(),
  afterSession: z.int().nullable(),
  within: z.int(),
});
export type PlannedStep = z.output<typeof plannedStep>;

export const stepSchema = plannedStep.extend({
  /** Whatever the step makes, such as a form's answers or an action, has this id too. */
  id: z.string(),
  /** The booking that it comes before. */
  sessionId: z.string().nullable(),
  /** Both are null while it waits for a session that is not booked. */
  opensAt: z.date().nullable(),
  dueOn: calendarDate.nullable(),
  state: z.enum(['ahead', 'open', 'done', 'skipped']),
  doneOn: calendarDate.nullable(),
});
export type Step = z.output<typeof stepSchema>;

export const goalSchema = z.object({
  id: z.string(),
  text: z.string(),
  stage: z.enum(Object.keys(GOAL_STAGES) as (keyof typeof GOAL_STAGES)[]),
});

/** It keeps its own copy of the template's steps. Its coach is whoever coaches the member now. */
export const engagementSchema = z.object({
  templateId: z.string(),
  title: z.string(),
  startsOn: calendarDate,
  endsOn: calendarDate,
  /** The company that sponsors it, in which the member had a seat when it was named. */
  companyId: z.string().nullable(),
  purchaseId: z.string().nullable(),
  beforeSessions: z.string().nullable(),
  nextOffer: z.string().nullable(),
  goals: z.array(goalSchema),
  steps: z.array(stepSchema),
  /** Once it is closed, nothing more opens or falls due. */
  closedOn: calendarDate.nullable(),
  /** When a job next looks at it unprompted. */
  wakesAt: z.date().nullable(),
  createdAt: z.date(),
});
export type Engagement = z.output<typeof engagementSchema>;

/** What Today and the desk need of an open step. */
export const openStepSchema = stepSchema.pick({ id: true, kind: true, title: true }).extend({
  dueOn: calendarDate,
  href: z.string(),
});

export function newStep(id: string, planned: PlannedStep): Step {
  return { ...planned, id, sessionId: null, opensAt: null, dueOn: null, state: 'ahead', doneOn: null };
}

export function withStep(engagement: Engagement, id: string, changes: Partial<Step>): Engagement {
  return {
    ...engagement,
    steps: engagement.steps.map((step) => (step.id === id ? { ...step, ...changes } : step)),
  };
}

/** A repeat keeps the first date. */
export function withStepDone(engagement: Engagement, id: string, on: string): Engagement {
  const doneOn = engagement.steps.find((step) => step.id === id)?.doneOn ?? on;
  return withStep(engagement, id, { state: 'done', doneOn });
}
