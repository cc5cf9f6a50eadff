import * as z from 'zod';
import { findPlan } from '#domain/members/billing/plans.ts';
import { lastMoment, stageOf } from '#domain/members/organisations/order.ts';
import { isOpenToCoach, suggestionSchema } from '#domain/members/organisations/report-words.ts';
import { localDate } from '#domain/time/calendar.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { CONTENDED, idParams } from '#platform/store/records.ts';
import {
  companies,
  companyOrders,
  companySeats,
  readAll,
  readOne,
  sponsors,
  seatsOf,
} from './collections.ts';
import { vacate } from './vacate.ts';

export const readOwnCompanies = defineRoute({
  endpoint: 'GET /api/companies',
  summary: 'The member’s seats, and the companies whose sponsor they are',
  access: 'member',
  whileSuspended: true,
  reply: z.object({
    seats: z.array(
      z.object({
        id: z.string(),
        company: z.string(),
        planName: z.string(),
        stage: z.enum(['waiting', 'upcoming', 'live', 'ended', 'closed']),
        startsOn: z.string(),
        lastDay: z.string(),
        goals: z.string(),
        progress: z.string(),
        coachReads: z.boolean(),
        /** From their coach, while it waits for their answer. */
        suggestion: suggestionSchema.pick({ goals: true, progress: true, at: true }).nullable(),
      }),
    ),
    sponsored: z.array(z.object({ id: z.string(), name: z.string() })),
  }),
  async handle({ db, clock, catalogue }, { caller }) {
    const [seats, named] = await Promise.all([
      readAll(seatsOf(db, caller.id)),
      caller.roles.includes('sponsor') ? readAll(sponsors.in(db).where('memberId', '==', caller.id)) : [],
    ]);
    const companyOf = ({ companyId }: { companyId: string }): Promise<{ id: string; name: string }> =>
      readOne(companies.in(db).doc(companyId), 'company');
    const dayOf = (moment: Date): string => localDate(moment, catalogue.site.timeZone);
    const views = seats.map(async (seat) => {
      const order = await readOne(companyOrders.in(db).doc(seat.orderId), 'order');
      return {
        id: seat.id,
        goals: seat.goals,
        progress: seat.progress,
        coachReads: isOpenToCoach(caller, seat),
        suggestion: seat.suggestion?.state === 'waiting' ? seat.suggestion : null,
        company: (await companyOf(seat)).name,
        planName: findPlan(catalogue.pricing, order.plan).name,
        stage: stageOf(order, clock.now()),
        startsOn: dayOf(order.startsAt),
        lastDay: dayOf(lastMoment(order.endsAt)),
      };
    });
    return { seats: await Promise.all(views), sponsored: await Promise.all(named.map(companyOf)) };
  },
});

export const leaveSeat = defineRoute({
  endpoint: 'DELETE /api/seats/{id}',
  summary: 'Give up a seat. The account and everything in it stay',
  access: 'member',
  whileSuspended: true,
  params: idParams,
  reply: done,
  handle(dependencies, { caller, params: { id } }) {
    const { db } = dependencies;
    return db.runTransaction(async (transaction) => {
      const seat = (await transaction.get(companySeats.in(db).doc(id))).data();
      if (seat?.memberId !== caller.id) return {};
      await vacate(dependencies, transaction, { ...seat, id }, { actor: caller.id });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'company.seat-left',
        subject: companyOrders.in(db).doc(seat.orderId).path,
      });
      return {};
    }, CONTENDED);
  },
});
