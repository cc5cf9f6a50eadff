import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { leadTransaction } from '../lead-transaction.ts';
import { recordActivity } from '../record-activity.ts';
import { isSpam } from '../visitor-fields.ts';
import { activityOf, senderSchema } from './file-request.ts';
import { isReminderDue } from './tend-webinars.ts';
import { detailsOf, webinarLetter, webinarSeats } from './webinar-seats.ts';

export const registerForWebinar = defineRoute({
  endpoint: 'POST /api/webinar-registrations',
  summary: 'Register for a webinar, and be sent an invitation and a reminder',
  part: 'webinars',
  access: 'public',
  limit: FORM_LIMIT,
  body: senderSchema.extend({ webinarId: requiredLine('webinarId') }),
  reply: z.object({}),
  async handle(dependencies, { body }) {
    const { db, clock, catalogue } = dependencies;
    const { webinarId, email } = body;
    const webinar = catalogue.webinars.find(({ id }) => id === webinarId);
    if (!webinar) throw new ApiError('not_found', `There is no webinar called "${webinarId}".`);
    const details = detailsOf(dependencies, webinar);
    if (details.end <= clock.now()) throw new ApiError('conflict', 'This webinar has already taken place.');
    if (isSpam(body)) return {};

    const reference = webinarSeats.in(db).doc(hashId(webinarId, email));
    await leadTransaction(dependencies, email, async (transaction) => {
      const held = (await transaction.get(reference)).data();
      // Somebody who registers at the last minute needs no reminder on top of the invitation.
      const seat = held ?? {
        ...details,
        webinarId,
        email,
        sequence: 0,
        reminded: isReminderDue(details, clock.now()),
      };
      const activity = activityOf(dependencies, body, {
        kind: 'webinar',
        summary: `Registered for ${webinar.title}`,
        points: held && 0,
        reply: await webinarLetter(dependencies, seat, 'registered'),
      });
      await recordActivity(dependencies, transaction, activity);
      transaction.set(reference, seat);
    });
    return {};
  },
});
