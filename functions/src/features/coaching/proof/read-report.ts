import * as z from 'zod';
import { quotableResults } from '#domain/coaching/proof/case-study.ts';
import {
  brandRows,
  outcomeRows,
  practiceRows,
  recoveryRows,
  verdictOn,
} from '#domain/coaching/proof/compare.ts';
import { reportPdf } from '#domain/coaching/proof/report-pdf.ts';
import { reportSchema, type Report } from '#domain/coaching/proof/report.ts';
import type { Member } from '#domain/members/account/member.ts';
import { dayNumber, memberDate } from '#domain/members/account/rhythm.ts';
import { streakOf } from '#domain/progress/practice/streak.ts';
import { shownName } from '#domain/text/words.ts';
import { localDate } from '#domain/time/calendar.ts';
import { readFees } from '#functions/features/members/public.ts';
import { readBrandTotals, readOutcomes, readPracticeRecord } from '#functions/features/progress/public.ts';
import { readFirstAndRecentDays } from '#functions/features/recovery/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { pdfReply } from '#platform/pdf/pdf-reply.ts';
import { caseStudies, testimonials } from './collections.ts';
import { caseStudyView, testimonialView } from './list-offered.ts';

/** It holds health data, and is for the member alone. */
export async function readReport(dependencies: Dependencies, member: Member): Promise<Report> {
  const today = memberDate(member, dependencies.clock.now());
  const joinedOn = localDate(member.createdAt, member.timeZone);
  const [outcomes, totals, record, days, fees] = await Promise.all([
    readOutcomes(dependencies, member),
    readBrandTotals(dependencies, member.id),
    readPracticeRecord(dependencies, member.id),
    readFirstAndRecentDays(dependencies, member.id, joinedOn),
    readFees(dependencies, member.id),
  ]);
  const { totalCompleted, longestStreak } = streakOf(record, today);
  return {
    joinedOn,
    today,
    day: dayNumber(member, today),
    ...fees,
    daysPractised: totalCompleted,
    longestStreak,
    rows: [
      ...outcomeRows(outcomes),
      ...brandRows(totals),
      ...practiceRows(record.completedDates, joinedOn, today),
      ...recoveryRows(days),
    ],
    verdict: verdictOn(outcomes, fees),
  };
}

export const readReportRoute = defineRoute({
  endpoint: 'GET /api/proof',
  summary:
    'Baseline against now, the fees paid, and any case study or testimonial that the member has agreed to',
  access: 'member',
  reply: reportSchema.extend({
    quotable: z.array(z.object({ text: z.string(), isHealth: z.boolean() })),
    caseStudy: caseStudyView.nullable(),
    testimonial: testimonialView.nullable(),
  }),
  async handle(dependencies, { caller }) {
    const [report, caseStudy, testimonial] = await Promise.all([
      readReport(dependencies, caller),
      caseStudies.in(dependencies.db).doc(caller.id).get(),
      testimonials.in(dependencies.db).doc(caller.id).get(),
    ]);
    return {
      ...report,
      quotable: quotableResults(report),
      caseStudy: caseStudy.data() ?? null,
      testimonial: testimonial.data() ?? null,
    };
  },
});

export const readReportPdf = defineRoute({
  endpoint: 'GET /api/proof/pdf',
  summary: 'The proof report as a PDF',
  access: 'member',
  reply: rawReply('application/pdf'),
  handle: async (dependencies, { caller }) =>
    pdfReply(reportPdf(await readReport(dependencies, caller), shownName(caller.name))),
});
