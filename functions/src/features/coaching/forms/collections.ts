import * as z from 'zod';
import { questionSchema } from '#domain/coaching/forms/form.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const filledSchema = z.object({
  /** These three are the form as it was when the first answer was given, so that an edit leaves them readable. */
  title: z.string(),
  intro: z.string(),
  questions: z.array(questionSchema),
  answers: z.record(z.string(), z.string()),
  /** When it was first sent, and when last. Until then it is the member's alone. */
  sentOn: calendarDate.nullable(),
  sentAt: z.date().nullable(),
  begunAt: z.date(),
});
export type Filled = z.output<typeof filledSchema>;

/** Keyed by the step that asked for it. */
export const filledForms = defineCollection('members/*/filledForms', filledSchema);
