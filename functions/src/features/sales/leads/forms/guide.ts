import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { cueSequences } from '../../newsletter/sequences/start.ts';
import { leadTransaction } from '../lead-transaction.ts';
import { recordActivity } from '../record-activity.ts';
import { isSpam } from '../visitor-fields.ts';
import { activityOf, senderSchema } from './file-request.ts';

export const requestGuide = defineRoute({
  endpoint: 'POST /api/guide-requests',
  summary: 'Ask for a guide, and be emailed its link',
  access: 'public',
  limit: FORM_LIMIT,
  body: senderSchema.extend({ guideId: requiredLine('guideId') }),
  reply: z.object({ downloadUrl: z.string() }),
  async handle(dependencies, { body }) {
    const { catalogue, linkTo } = dependencies;
    const guide = catalogue.guides.find(({ id }) => id === body.guideId);
    if (!guide) throw new ApiError('not_found', `There is no guide called "${body.guideId}".`);
    const downloadUrl = paths.download(guide.id);
    const activity = activityOf(dependencies, body, {
      kind: 'guide',
      summary: `Downloaded ${guide.title}`,
      reply: {
        subject: `Your guide: ${guide.title}`,
        heading: guide.title,
        paragraphs: [guide.description],
        action: { label: 'Download the guide', url: linkTo(downloadUrl) },
      },
    });
    if (!isSpam(body))
      await leadTransaction(dependencies, body.email, async (transaction) => {
        if (await recordActivity(dependencies, transaction, activity))
          cueSequences(dependencies, transaction, body.email, { kind: 'download', value: guide.id });
      });
    return { downloadUrl };
  },
});
