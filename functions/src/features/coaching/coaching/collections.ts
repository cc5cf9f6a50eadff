import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { actionSchema } from '#domain/coaching/coaching/action.ts';
import { openStepSchema } from '#domain/coaching/engagements/engagement.ts';
import { DATA_KINDS } from '#domain/members/account/privacy/sight.ts';
import { messageSchema } from '#domain/members/threads/message.ts';
import { defineCollection } from '#platform/store/collection.ts';

const stateSchema = z.object({
  actions: z.array(actionSchema).default([]),
  /** What the member took on in a chat with the assistant, with the kinds of data that the chat had drawn on. */
  ownActions: z.array(actionSchema.extend({ kinds: z.array(z.enum(DATA_KINDS)) })).default([]),
  /** Those that are open, with their open steps. */
  engagements: z.array(z.object({ id: z.string(), steps: z.array(openStepSchema) })).default([]),
  /** The id of the first message that each side has not seen. */
  unread: z
    .object({ member: z.string().nullable().default(null), coach: z.string().nullable().default(null) })
    .prefault({}),
});

export type CoachingState = z.output<typeof stateSchema>;

export const UNTOUCHED = stateSchema.parse({});

/** One document, so that the dashboard needs one read. */
export const coachingStates = defineCollection('members/*/coachingStates', stateSchema);

export function stateOf(db: Firestore, memberId: string): DocumentReference<CoachingState> {
  return coachingStates.in(db, memberId).doc('current');
}

/** They stay with the member. A new coach reads those from before their time only if the member says so. */
export const coachMessages = defineCollection('members/*/coachMessages', messageSchema);
