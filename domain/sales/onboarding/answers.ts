import * as z from 'zod';
import { ONBOARDING } from '#business';
import { emailAddress, line, paragraphs } from '#domain/text/fields.ts';

const chosen = z.string().default('');
const several = z
  .array(z.string())
  .overwrite((given) => [...new Set(given)])
  .default([]);

/** Any question may be left unanswered. */
export const answersSchema = z.object({
  firstName: line('First name').default(''),
  lastName: line('Last name').default(''),
  email: z
    .string()
    .trim()
    .toLowerCase()
    .refine((email) => !email || emailAddress.safeParse(email).success, 'Please enter a valid email address')
    .default(''),
  industry: chosen,
  role: line(ONBOARDING.role.label).default(''),
  experience: chosen,
  goals: several,
  challenges: several,
  currentBrand: paragraphs(ONBOARDING.currentBrand.label).default(''),
  targetAudience: paragraphs(ONBOARDING.targetAudience.label).default(''),
  timeCommitment: chosen,
  budget: chosen,
});

export type Answers = z.output<typeof answersSchema>;

/** The answers as a form holds them, before they are checked. */
export type Draft = z.input<typeof answersSchema>;
