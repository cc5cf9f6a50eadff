import * as z from 'zod';
import { paths } from '#domain/site/paths.ts';
import { emailAddress } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { leadRecords } from '../leads/collections.ts';
import { leadTransaction } from '../leads/lead-transaction.ts';
import { enteredOnSite } from '../leads/letters.ts';
import { leadIdOf, recordActivity } from '../leads/record-activity.ts';
import { isSpam, visitorFields } from '../leads/visitor-fields.ts';
import { newSubscription, subscriptions, tokenFor } from './subscriptions.ts';

const DAYS_TO_CONFIRM = 7;

export const subscribe = defineRoute({
  endpoint: 'POST /api/newsletter',
  summary: 'Ask for the newsletter. Nothing else is sent until the address confirms.',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ ...visitorFields, email: emailAddress }),
  reply: z.object({}),
  async handle(dependencies, { body }) {
    const { db, clock, linkTo, catalogue } = dependencies;
    if (isSpam(body)) return {};
    const leadId = leadIdOf(body.email);
    const reference = subscriptions.in(db).doc(leadId);

    await leadTransaction(dependencies, body.email, async (transaction) => {
      const lead = (await transaction.get(leadRecords.in(db).doc(leadId))).data();
      const subscription = (await transaction.get(reference)).data() ?? newSubscription();
      const join = lead && !['none', 'subscribed'].includes(lead.consent) ? 'rejoin' : 'join';
      const isNew = await recordActivity(dependencies, transaction, {
        email: body.email,
        origin: body.origin,
        kind: 'newsletter',
        summary: `Asked to ${join} the newsletter`,
        reply: {
          kind: 'newsletter-confirmation',
          subject: `Confirm that you want to ${join} the newsletter`,
          heading: 'One more step',
          paragraphs: [
            `Please confirm that you would like emails from ${catalogue.site.name}. The link works for ${DAYS_TO_CONFIRM} days.`,
          ],
          action: {
            label: 'Confirm my subscription',
            url: linkTo(paths.confirmNewsletter(tokenFor(leadId, subscription, 'confirm'))),
          },
          reason: enteredOnSite(catalogue.site),
        },
      });
      if (isNew)
        transaction.set(reference, { ...subscription, confirmBy: after(clock.now(), DAYS_TO_CONFIRM * DAY) });
    });
    return {};
  },
});
