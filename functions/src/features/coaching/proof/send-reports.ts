import * as z from 'zod';
import { verdictOn } from '#domain/coaching/proof/compare.ts';
import type { Member } from '#domain/members/account/member.ts';
import { formatFees } from '#domain/members/billing/payment-sums.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { readOutcomes } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { toMember } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { pageQuery, readPage } from '#platform/store/paging.ts';
import { proofLetters } from './collections.ts';
import { readReport } from './read-report.ts';

const REPORT_DAYS = [25, 90];
/** After an outage, a report is still worth sending this many days late. */
const LATE_DAYS = 4;
const BATCH = 25;

/** Email is not private enough for health figures, and an unconfirmed address gets no figures at all. */
async function sendReport(dependencies: Dependencies, member: Member, day: number): Promise<void> {
  const { db, clock, linkTo } = dependencies;
  if (!member.notifications.email || member.suspended || isLocked(dependencies, member, 'practice')) return;
  const sent = proofLetters.in(db, member.id).doc(String(day));
  if ((await sent.get()).exists) return;

  const { rows, daysPractised, ...fees } = await readReport(dependencies, member);
  const outcomes = (await readOutcomes(dependencies, member)).filter(({ category }) => category !== 'Health');
  const facts = [
    ...rows
      .filter(({ isHealth, now }) => !isHealth && now)
      .map(({ label, baseline, now, source }) => ({
        label,
        value: `from ${baseline} to ${now} (${source.toLowerCase()})`,
      })),
    { label: spell`Days practised in all`, value: String(daysPractised) },
    { label: 'Fees paid', value: formatFees(fees) },
  ];
  const subject = `Day ${day}: your proof of progress`;
  await db.runTransaction(async (transaction) => {
    if ((await transaction.get(sent)).exists) return;
    transaction.set(sent, { sentAt: clock.now() });
    queueLetter(dependencies, transaction, {
      kind: 'proof-report',
      ...toMember(member),
      subject,
      heading: subject,
      paragraphs: [
        'Your report sets where you began against where you are now. The whole of it is in the app, as a page and a PDF.',
        ...(member.emailVerified ? [verdictOn(outcomes, fees)] : []),
      ],
      ...(member.emailVerified && { facts }),
      action: { label: 'Open your report', url: linkTo(paths.proof) },
      reason: 'We send this on days 25 and 90. You can turn off email updates in Settings.',
    });
  });
}

/** It looks for members by their joining date, so nothing has to be set up for each of them. */
export const sendProofReports = defineJob({
  name: 'send-proof-reports',
  every: 3 * HOUR,
  payload: z.object({ index: z.int().optional(), cursor: pageQuery.shape.cursor }),
  async run(dependencies, { index = 0, cursor }) {
    for (const [position, day] of [...REPORT_DAYS.entries()].slice(index)) {
      const latest = after(dependencies.clock.now(), (1 - day) * DAY);
      const due = members
        .in(dependencies.db)
        .where('createdAt', '<=', latest)
        .where('createdAt', '>', after(latest, -LATE_DAYS * DAY));
      const page = await readPage(due, 'createdAt', {
        cursor: position === index ? cursor : undefined,
        limit: BATCH,
      });
      await Promise.all(page.items.map((member) => sendReport(dependencies, member, day)));
      if (page.nextCursor) return { continueWith: { index: position, cursor: page.nextCursor } };
    }
  },
});
