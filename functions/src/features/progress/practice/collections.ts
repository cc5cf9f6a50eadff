import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { activitySchema } from '#domain/progress/practice/library.ts';
import { practiceRecordSchema, type PracticeRecord } from '#domain/progress/practice/record.ts';
import { stemsOf } from '#domain/text/stems.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineCollection } from '#platform/store/collection.ts';

const practiceDaySchema = z.object({
  date: calendarDate,
  activities: z.array(activitySchema),
  updatedAt: z.date(),
});

/** One for each of the member's local dates on which they saved anything, keyed by that date. */
export const practiceDays = defineCollection(
  'members/*/practiceDays',
  practiceDaySchema,
  // The second format adds the stems by which responses are searched.
  [(stored) => stored],
  ({ activities }) => ({ stems: stemsOf(activities.map(({ response }) => response)) }),
);

/** One document, kept in step with the days, so that a streak costs one read however long it is. */
export const practiceSummaries = defineCollection('members/*/practiceSummaries', practiceRecordSchema);

export function recordOf(db: Firestore, memberId: string): DocumentReference<PracticeRecord> {
  return practiceSummaries.in(db, memberId).doc('all');
}

/** Keyed by the member, for those who want a reminder. */
export const practiceReminders = defineCollection(
  'practiceReminders',
  z.object({ dueAt: z.date(), timeZone: z.string() }),
);
