import * as z from 'zod';
import { emailAddress } from '#domain/text/fields.ts';
import { isTimeZone } from '#domain/time/calendar.ts';
import { officeSchema } from './office.ts';
import { settingsSchema } from './settings.ts';

export const siteSchema = z.strictObject({
  name: z.string().min(1),
  tagline: z.string().min(1),
  description: z.string().min(1),
  url: z
    .url({ protocol: /^https?$/, error: 'must be a full address, like https://example.com' })
    .transform((url) => new URL(url).origin),
  email: emailAddress,
  repository: z
    .url({ protocol: /^https$/, error: 'must be a full address, like https://github.com/you/kokoro' })
    .transform((url) => url.replace(/(\.git)?\/*$/, ''))
    .optional(),
  legal: z.strictObject({
    name: z.string().min(1),
    address: z.string().optional(),
    companyNumber: z.string().optional(),
    icoNumber: z.string().optional(),
    /** Whose law governs the terms, such as "the State of Illinois". */
    law: z.string().optional(),
  }),
  office: officeSchema,
  timeZone: z.string().refine(isTimeZone, 'must be a time zone, like Europe/London'),
  ...settingsSchema.shape,
});

export type Site = z.output<typeof siteSchema>;
