import * as z from 'zod';
import { paragraphs, requiredLine } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, type Done } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { fileRequest, senderSchema } from './file-request.ts';

const applicationSchema = senderSchema.extend({
  website: requiredLine('Website or profile'),
  audience: paragraphs('Your audience').min(1, 'Please tell us about your audience'),
});

export function applyToBePartner(
  dependencies: Dependencies,
  application: z.output<typeof applicationSchema>,
): Promise<Done> {
  return fileRequest(dependencies, application, {
    kind: 'affiliate',
    summary: 'Applied to be an affiliate',
    message: application.audience,
    facts: [{ label: 'Website or profile', value: application.website }],
    reply: {
      subject: 'We have your affiliate application',
      heading: 'Thank you for applying',
      paragraphs: ['A person reads every application, and we will write to you with our answer either way.'],
    },
  });
}

export const applyAsAffiliate = defineRoute({
  endpoint: 'POST /api/affiliate-applications',
  summary: 'Apply to the affiliate programme',
  part: 'affiliates',
  access: 'public',
  limit: FORM_LIMIT,
  body: applicationSchema,
  reply: z.object({}),
  handle: (dependencies, { body }) => applyToBePartner(dependencies, body),
});
