import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { LeadMagnet } from '#domain/sales/leads/lead-magnet.ts';
import { MAGNET_ACTIONS } from '#domain/sales/leads/magnet-actions.ts';
import { ON_PAGE } from '#domain/sales/leads/on-page.ts';
import { line, requiredLine } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { cueSequences } from '../newsletter/sequences/start.ts';
import { countOffer } from './conversion.ts';
import { leadTransaction } from './lead-transaction.ts';
import { enteredOnSite } from './letters.ts';
import { readLeadForm } from './read-lead-form.ts';
import { recordActivity, type Activity } from './record-activity.ts';
import { isSpam, visitorFields } from './visitor-fields.ts';

export const captureSchema = z.object({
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
  form: z.output<typeof captureSchema>,
  instead: Partial<Activity> = {},
): Promise<{ downloadUrl: string }> {
  const { catalogue } = dependencies;
  const { leadMagnetId, strategyId, source, origin } = form;
  const magnet = catalogue.leadMagnets.find(({ id }) => id === leadMagnetId);
  if (!magnet) {
    const message = `There is no resource called "${leadMagnetId}"`;
    throw new ApiError('invalid', message, { leadMagnetId: message });
  }
  const strategy = catalogue.capture.strategies.find(({ id }) => id === strategyId);
  const emailOnly = strategy?.emailOnly && strategy.leadMagnet === magnet.id;
  const { email, ...details } = readLeadForm(emailOnly ? ['email'] : magnet.formFields, form.formData);

  const activity: Activity = {
    email,
    details,
    kind: 'lead-magnet',
    magnetId: magnet.id,
    summary: `Asked for the ${magnet.title}`,
    facts:
      strategyId && strategyId !== ON_PAGE ? [{ label: 'Popup', value: strategy?.name ?? strategyId }] : [],
    origin: source && source !== 'website' ? { ...origin, source } : origin,
    reply: deliveryLetter(dependencies, magnet),
    ...instead,
  };
  if (!isSpam(form)) {
    await leadTransaction(dependencies, email, async (transaction) => {
      if (!(await recordActivity(dependencies, transaction, activity))) return;
      countOffer(dependencies, transaction, 'captures', form);
      cueSequences(dependencies, transaction, email, { kind: 'download', value: magnet.id });
    });
  }
  return { downloadUrl: magnet.downloadUrl };
}

/** It quotes nothing from the form, so the form cannot be used to send a stranger a message. */
function deliveryLetter({ linkTo, catalogue }: Dependencies, magnet: LeadMagnet): Activity['reply'] {
  return {
    kind: 'lead-magnet',
    subject: `Your ${magnet.title}`,
    heading: `Your ${magnet.title}`,
    paragraphs: [magnet.description, 'The link does not expire, so keep this email and come back to it.'],
    action: { label: MAGNET_ACTIONS[magnet.type].open, url: linkTo(magnet.downloadUrl) },
    reason: enteredOnSite(catalogue.site),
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
