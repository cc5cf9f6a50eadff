import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { LeadMagnet } from '#domain/leads/lead-magnet.ts';
import { line, requiredLine } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { readLeadForm } from './read-lead-form.ts';
import { recordActivity } from './record-activity.ts';
import { isSpam, visitorFields } from './visitor-fields.ts';

const captureSchema = z.object({
  ...visitorFields,
  leadMagnetId: requiredLine('leadMagnetId'),
  strategyId: line('strategyId').nullish(),
  formData: z.record(z.string(), z.string('Each answer must be text'), 'formData is required'),
  source: line('source').default('website'),
  timestamp: z
    .string()
    .optional()
    .meta({ description: 'Accepted, but the server’s own time is what is stored.' }),
});

/** The answer is the same whether or not the address is known, and asking twice sends one email. */
export async function captureLead(
  dependencies: Dependencies,
  { leadMagnetId, strategyId = null, formData, source, origin, ...form }: z.output<typeof captureSchema>,
): Promise<{ downloadUrl: string }> {
  const { db, catalogue } = dependencies;
  const magnet = catalogue.leadMagnets.find(({ id }) => id === leadMagnetId);
  if (!magnet) {
    const message = `There is no resource called "${leadMagnetId}"`;
    throw new ApiError('invalid', message, { leadMagnetId: message });
  }
  const { email, ...details } = readLeadForm(magnet.formFields, formData);
  if (!isSpam(form)) {
    await db.runTransaction((transaction) =>
      recordActivity(dependencies, transaction, {
        email,
        details,
        kind: 'lead-magnet',
        summary: `Asked for the ${magnet.title}`,
        facts: strategyId ? [{ label: 'Offered by', value: strategyId }] : [],
        origin: source === 'website' ? origin : { ...origin, source },
        reply: deliveryLetter(dependencies, magnet, email),
      }),
    );
  }
  return { downloadUrl: magnet.downloadUrl };
}

/** It quotes nothing from the form, so the form cannot be used to send a stranger a message. */
function deliveryLetter({ linkTo, catalogue }: Dependencies, magnet: LeadMagnet, to: string): Letter {
  return {
    kind: 'lead-magnet',
    to,
    subject: `Your ${magnet.title}`,
    heading: `Your ${magnet.title} is ready`,
    paragraphs: [magnet.description, 'The link does not expire, so keep this email and come back to it.'],
    action: { label: `Download the ${magnet.title}`, url: linkTo(magnet.downloadUrl) },
    reason: `This address was entered on the ${catalogue.site.name} site. If that was not you, ignore this email: you are not on a mailing list.`,
  };
}

export const captureLeadRoute = defineRoute({
  endpoint: 'POST /api/leads/capture',
  summary: 'Ask for a lead magnet',
  access: 'public',
  limit: FORM_LIMIT,
  body: captureSchema,
  reply: z.object({ downloadUrl: z.string() }),
  handle: (dependencies, { body }) => captureLead(dependencies, body),
});
