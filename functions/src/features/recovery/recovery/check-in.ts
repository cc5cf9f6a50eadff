import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate, requireRecentDate } from '#domain/members/account/rhythm.ts';
import { spell } from '#domain/place/spelling.ts';
import { checkInSchema, type CheckIn } from '#domain/recovery/recovery/day.ts';
import { addDays, calendarDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { changeDays } from './change-days.ts';
import { summaryOf } from './collections.ts';

/** Yesterday is allowed, for a form that was opened before midnight. */
export async function saveCheckIn(
  { db, clock }: Dependencies,
  member: Member,
  date: string,
  { consent, waited, ...checkIn }: CheckIn & { consent?: boolean; waited?: boolean },
): Promise<Done> {
  const today = memberDate(member, clock.now());
  if (waited) requireRecentDate(member, date, clock.now());
  else if (date !== today && date !== addDays(today, -1)) {
    throw new ApiError('invalid', 'A check-in can be for today or yesterday. Please reload the page.');
  }
  await db.runTransaction(async (transaction) => {
    const agreedAt = (await transaction.get(summaryOf(db, member.id))).data()?.checkInConsentAt;
    if (!agreedAt && !consent)
      throw new ApiError('invalid', spell`Please tick the box to agree that we may keep your check-ins.`);
    await changeDays(db, transaction, member.id, [{ date, checkIn }], {
      checkInConsentAt: agreedAt ?? clock.now(),
    });
  });
  return {};
}

export const saveCheckInRoute = defineRoute({
  endpoint: 'PUT /api/check-ins/{date}',
  summary: 'Save or correct a day’s check-in. The first needs the member’s consent',
  access: 'member',
  needs: 'practice',
  params: z.object({ date: calendarDate }),
  body: checkInSchema.extend({
    consent: z.boolean().optional(),
    waited: z.boolean().optional().describe('It was made on its date, with no connection.'),
  }),
  reply: done,
  handle: (dependencies, { caller, params, body }) => saveCheckIn(dependencies, caller, params.date, body),
});
