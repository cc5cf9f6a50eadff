import * as z from 'zod';
import { calendarDate } from '#domain/time/calendar.ts';

/** Something that a coach has asked of a member. It is in their day until they have done it. */
export const actionSchema = z.object({
  id: z.string(),
  text: z.string(),
  assignedOn: calendarDate,
  dueOn: calendarDate,
  doneOn: calendarDate.nullable(),
  /** The engagement whose step it is. */
  engagementId: z.string().optional(),
  /** The session that it came of. */
  sessionId: z.string().optional(),
});

export type Action = z.output<typeof actionSchema>;

/** In the member's day, beside their coach's. */
export const dayActionSchema = actionSchema.extend({
  isOwn: z.boolean().optional().describe('The member set it, and their coach never sees it.'),
});

export type DayAction = z.output<typeof dayActionSchema>;

export const MOST_OPEN_ACTIONS = 20;
const DONE_KEPT = 500;

/** What is still to do, the soonest first, with what was done today so that a tick can be taken back. */
export function actionsForDay<One extends Action>(actions: One[], today: string): One[] {
  return actions
    .filter(({ doneOn }) => !doneOn || doneOn >= today)
    .sort((a, b) => a.dueOn.localeCompare(b.dueOn));
}

/** They all share one document, so the oldest finished ones make room. */
export function withAction<One extends Action>(actions: One[], action: One): One[] {
  const all = actions.some(({ id }) => id === action.id)
    ? actions.map((other) => (other.id === action.id ? action : other))
    : [...actions, action];
  const dropped = new Set(all.filter(({ doneOn }) => doneOn).slice(0, -DONE_KEPT));
  return all.filter((other) => !dropped.has(other));
}
