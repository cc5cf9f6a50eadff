import * as z from 'zod';
import { wholeNumber } from '#domain/calendar/agenda/meeting-fields.ts';
import { sessionTypesOf } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import { creditsLeft } from '#domain/members/credits/lot.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { requiredLine, slug } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { momentAt } from '#domain/time/wall-clock.ts';
import {
  creditsQuery,
  creditsView,
  giveCredits,
  notify,
  readCredits,
  readLot,
  rereadMember,
  takeBackCredits,
} from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams, recordId, requireFound } from '#platform/store/records.ts';
import { readStanding, standingView } from './standing.ts';

const lotParams = idParams.extend({ lotId: recordId });
const change = z.object({
  count: wholeNumber('The number of credits', 1, 100),
  reason: requiredLine('The reason'),
});

function refuse(field: string, problem: string): never {
  throw new ApiError('invalid', problem, { [field]: problem });
}

export const readUserCredits = defineRoute({
  endpoint: 'GET /api/admin/users/{id}/credits',
  summary: 'A member’s session credits, their ledger and their allowance',
  access: 'admin',
  params: idParams,
  query: creditsQuery,
  reply: creditsView.extend({ standing: standingView }),
  async handle(dependencies, { params: { id }, query }) {
    const member = {
      ...requireFound((await members.in(dependencies.db).doc(id).get()).data(), 'member'),
      id,
    };
    const [credits, standing] = await Promise.all([
      readCredits(dependencies, member, query.cursor),
      readStanding(dependencies, member),
    ]);
    return { ...credits, standing };
  },
});

export const giveCreditsRoute = defineRoute({
  endpoint: 'PUT /api/admin/users/{id}/credits/{lotId}',
  summary: 'Give a member session credits, with a reason for their ledger',
  access: 'admin',
  params: lotParams,
  body: change.extend({
    type: slug.optional().meta({ description: 'Left out, they pay for any type that takes a credit.' }),
    lastDay: calendarDate.refine((date) => date < '2100', 'must be in this century').optional(),
  }),
  reply: done,
  async handle(dependencies, { caller, params, body: { count, reason, type, lastDay } }) {
    const { db, clock, catalogue } = dependencies;
    if (type && sessionTypesOf(catalogue).every(({ id }) => id !== type))
      refuse('type', 'There is no such kind of session');
    // So that no id can be chosen which a purchase or a seat has, or will have.
    const lotId = hashId('gift', params.id, params.lotId);
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, params.id);
      if (await readLot(dependencies, transaction, lotId)) return;
      const expiresAt = lastDay ? momentAt(lastDay, '23:59', member.timeZone) : null;
      if (expiresAt && expiresAt <= clock.now()) refuse('lastDay', 'The last day cannot be in the past');
      const name = `From ${catalogue.site.name}`;
      const lot = { holderId: member.id, name, sessionType: type ?? null, total: count, expiresAt };
      giveCredits(dependencies, transaction, lotId, lot, reason);
      notify(dependencies, transaction, [member.id], {
        key: `credits-${lotId}`,
        kind: 'seat',
        title: `You have been given ${plural(count, 'session credit')}`,
        href: paths.sessions,
      });
      const subject = members.in(db).doc(member.id).path;
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'credits.given',
        subject,
        details: { count },
      });
    });
    return {};
  },
});

export const takeBackCreditsRoute = defineRoute({
  endpoint: 'POST /api/admin/users/{id}/credits/{lotId}/take-back',
  summary: 'Take back credits that a member has not used, with a reason for their ledger',
  access: 'admin',
  params: lotParams,
  body: change.extend({
    left: z
      .int()
      .meta({ description: 'How many the caller saw in the lot, so that a repeat takes no more.' }),
  }),
  reply: done,
  async handle(dependencies, { caller, params, body: { count, reason, left } }) {
    const { db, clock } = dependencies;
    await db.runTransaction(async (transaction) => {
      const stored = await readLot(dependencies, transaction, params.lotId);
      const member = await rereadMember(dependencies, transaction, params.id);
      const lot = requireFound(stored?.holderId === member.id ? stored : undefined, 'set of credits');
      const really = creditsLeft(lot, clock.now());
      if (really !== left)
        throw new ApiError('conflict', `${lot.name} now has ${really} left. Please look again.`);
      if (count > left) refuse('count', `${lot.name} has only ${left} left`);
      takeBackCredits(dependencies, transaction, lot, count, reason);
      const subject = members.in(db).doc(member.id).path;
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'credits.taken-back',
        subject,
        details: { count },
      });
    });
    return {};
  },
});
