import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { SMALLEST_GROUP } from '#domain/members/organisations/labels.ts';
import { isOpen } from '#domain/members/organisations/order.ts';
import {
  groupReport,
  personReport,
  type GroupReport,
  type PersonReport,
} from '#domain/members/organisations/report.ts';
import { calendarDate, localDate } from '#domain/time/calendar.ts';
import { countOf } from '#platform/attention.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { pdfReply } from '#platform/pdf/pdf-reply.ts';
import { recordId } from '#platform/store/records.ts';
import { attendanceAt } from './attendance.ts';
import { companies, companyOrders, companyParams, companySeats, readOne } from './collections.ts';
import { requireSponsor } from './require-sponsor.ts';

// Like the company's other views, these read no member, and nothing of an engagement.

const heading = z.object({ company: z.string(), business: z.string(), today: calendarDate });
const attendance = z.object({ attended: z.int(), missed: z.int() });
const seatParams = companyParams.extend({ seatId: recordId });

async function requireHeading(
  dependencies: Dependencies,
  caller: { id: string },
  id: string,
): Promise<z.output<typeof heading>> {
  const { db, clock, catalogue } = dependencies;
  await requireSponsor(dependencies, caller, id);
  const { name } = await readOne(companies.in(db).doc(id), 'company');
  return {
    company: name,
    business: catalogue.site.name,
    today: localDate(clock.now(), catalogue.site.timeZone),
  };
}

async function readPerson(
  dependencies: Dependencies,
  caller: { id: string },
  { id, seatId }: z.output<typeof seatParams>,
): Promise<PersonReport> {
  const { db, clock, catalogue } = dependencies;
  const head = await requireHeading(dependencies, caller, id);
  const seat = (await companySeats.in(db).doc(seatId).get()).data();
  if (seat?.companyId !== id || !seat.memberId) throw new ApiError('not_found', 'Nobody has this seat now.');
  const { name, email, attended, missed, goals, progress, approvedAt } = seat;
  const order = await readOne(companyOrders.in(db).doc(seat.orderId), 'order');
  const words = isOpen(order, clock.now())
    ? { goals, progress, approvedOn: approvedAt && localDate(approvedAt, catalogue.site.timeZone) }
    : { goals: '', progress: '', approvedOn: null };
  return { ...head, name: name || email, attended, missed, ...words };
}

async function readGroup(
  dependencies: Dependencies,
  caller: { id: string },
  id: string,
): Promise<GroupReport> {
  const { db } = dependencies;
  const head = await requireHeading(dependencies, caller, id);
  const seats = companySeats.in(db).where('companyId', '==', id);
  const people = await countOf(seats.where('isTaken', '==', true));
  if (people < SMALLEST_GROUP) return { ...head, totals: null };
  const reporting = await countOf(seats.where('hasProgress', '==', true));
  return { ...head, totals: { people, reporting, ...(await attendanceAt(db, id)) } };
}

export const readPersonReport = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/seats/{seatId}/report',
  summary: 'One person’s attendance, and the goals and progress that they have approved',
  access: 'member',
  role: 'sponsor',
  params: seatParams,
  reply: heading.extend(attendance.shape).extend({
    name: z.string(),
    goals: z.string(),
    progress: z.string(),
    approvedOn: calendarDate.nullable(),
  }),
  handle: (dependencies, { caller, params }) => readPerson(dependencies, caller, params),
});

export const readPersonReportPdf = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/seats/{seatId}/report/pdf',
  summary: 'One person’s report as a PDF',
  access: 'member',
  role: 'sponsor',
  params: seatParams,
  reply: rawReply('application/pdf'),
  async handle(dependencies, { caller, params }) {
    const report = await readPerson(dependencies, caller, params);
    return pdfReply(personReport(report), `Coaching report ${report.name}`);
  },
});

export const readGroupReport = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/report',
  summary: `Totals across the company’s people, once there are ${SMALLEST_GROUP}`,
  access: 'member',
  role: 'sponsor',
  params: companyParams,
  reply: heading.extend({ totals: attendance.extend({ people: z.int(), reporting: z.int() }).nullable() }),
  handle: (dependencies, { caller, params }) => readGroup(dependencies, caller, params.id),
});

export const readGroupReportPdf = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/report/pdf',
  summary: 'The company’s totals as a PDF',
  access: 'member',
  role: 'sponsor',
  params: companyParams,
  reply: rawReply('application/pdf'),
  async handle(dependencies, { caller, params }) {
    const report = await readGroup(dependencies, caller, params.id);
    return pdfReply(groupReport(report), `Coaching report ${report.company}`);
  },
});
