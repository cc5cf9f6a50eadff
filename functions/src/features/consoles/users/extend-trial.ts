import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { featuredPlan } from '#domain/members/billing/plans.ts';
import { backToTrial } from '#domain/members/billing/subscription.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import { changeAccess, rereadMember, scheduleTrialLetters } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams } from '#platform/store/records.ts';

const LONGEST = 366 * DAY;

function endOfDay(date: string, timeZone: string): Date {
  const midnight = Temporal.PlainDate.from(date).add({ days: 1 }).toZonedDateTime(timeZone);
  return new Date(midnight.epochMilliseconds - 1000);
}

function badDate(message: string): ApiError {
  return new ApiError('invalid', message, { until: message });
}

/** It takes a date and not a number of days, so that a repeat adds nothing. */
export const extendTrial = defineRoute({
  endpoint: 'PUT /api/admin/users/{id}/trial',
  summary: 'Extend or reopen a free trial, to the end of a day in the member’s time zone',
  access: 'admin',
  params: idParams,
  body: z.object({ until: calendarDate }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { until } }) {
    const { db, clock, catalogue } = dependencies;
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, id);
      const { source, plan, trialEndsAt: present } = member.membership;
      if (source !== 'trial' && source !== 'free') {
        throw new ApiError('conflict', 'This member has moved on from their trial. Grant a plan instead.');
      }
      const [now, trialEndsAt] = [clock.now(), endOfDay(until, member.timeZone)];
      if (trialEndsAt.getTime() === present?.getTime()) return;
      if (trialEndsAt <= now) throw badDate('Choose today or a later date');
      if (present && trialEndsAt < present)
        throw badDate(`The trial already runs until ${formatDay(present, member.timeZone)}`);
      if (trialEndsAt > after(now, LONGEST)) throw badDate('Choose a date within a year, or grant a plan');

      const ownPlan = backToTrial(
        { plan: source === 'free' ? featuredPlan(catalogue.pricing).id : plan, trialEndsAt },
        catalogue.pricing,
      );
      changeAccess(dependencies, transaction, member, { ownPlan }, caller.id);
      scheduleTrialLetters(dependencies, transaction, id, trialEndsAt);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'member.trial-extended',
        subject: members.in(db).doc(id).path,
        details: { until },
      });
    });
    return {};
  },
});
