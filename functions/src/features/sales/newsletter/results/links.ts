import { FieldValue } from 'firebase-admin/firestore';
import * as z from 'zod';
import { clicksAmong, SCAN_LASTS, TRAP } from '#domain/sales/newsletter/clicks.ts';
import type { Email } from '#domain/sales/newsletter/email.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, rawReply } from '#platform/http/route.ts';
import { defineJob, enqueueOnce } from '#platform/jobs/job.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { readEach, recordId } from '#platform/store/records.ts';
import { reviewLead } from '../segments/review-lead.ts';
import { templateOf, type Template } from '../writing/template.ts';
import { changeOutcome } from './tallies.ts';

/** For one message. Past it, nothing more is recorded. */
const MOST_VISITS = 300;

/** Where each tracked link leads. A link's address holds only its id, so it can be made to lead nowhere else. */
export const mailingLinks = defineCollection(
  'mailingLinks',
  z.object({ mailing: z.string(), url: z.string(), label: z.string() }),
);

/** An email to be sent for real. Its links work by the time that this returns, and go on working whatever is edited. */
export async function trackedTemplate(
  dependencies: Dependencies,
  email: Email,
  mailing: string,
): Promise<Template> {
  const { db } = dependencies;
  const template = await templateOf(dependencies, email, { mailing });
  const known = await readEach(
    db,
    [...template.links.keys()].map((id) => mailingLinks.in(db).doc(id)),
  );
  const fresh = [...template.links].filter(([id]) => !known.some((link) => link.id === id));
  await Promise.all(
    fresh.map(([id, link]) =>
      mailingLinks
        .in(db)
        .doc(id)
        .set({ ...link, mailing }),
    ),
  );
  return template;
}

export const judgeVisits = defineJob({
  name: 'judge-visits',
  payload: z.object({ messageId: z.string() }),
  async run(dependencies, { messageId }) {
    const { db, clock } = dependencies;
    const clicker = await db.runTransaction(async (transaction) => {
      const message = await transaction.get(mailLog.in(db).doc(messageId));
      const { to, sentAt, outcome } = message.data() ?? {};
      if (!to || !sentAt || !outcome) return undefined;
      const clicks = clicksAmong(outcome.visits, sentAt, clock.now());
      changeOutcome(db, transaction, message, ({ clicked }) => ({
        clicked: [...new Set([...clicked, ...clicks])],
      }));
      const at = outcome.visits.findLast(({ link }) => clicks.includes(link))?.at;
      return at && { to, at };
    });
    if (clicker) await reviewLead(dependencies, clicker.to, { clickedAt: clicker.at });
  },
});

/** It uses no transaction, because a scanner opens all of a message's links at once. */
async function noteVisit(
  dependencies: Dependencies,
  link: string,
  messageId: string,
  mailing?: string,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = mailLog.in(db).doc(messageId);
  const entry = (await reference.get()).data();
  if (!entry?.mailing || (mailing && mailing !== entry.mailing)) return;
  if (entry.outcome?.clicked.includes(link) || (entry.outcome?.visits.length ?? 0) >= MOST_VISITS) return;
  const at = clock.now();
  await reference.update('outcome.visits', FieldValue.arrayUnion({ link, at }));
  if (link === TRAP) return;
  // One job judges all the visits of a period, when the last of them is old enough.
  const period = Math.floor(+at / SCAN_LASTS);
  await enqueueOnce(
    dependencies,
    judgeVisits,
    { messageId },
    hashId(messageId, period),
    new Date((period + 2) * SCAN_LASTS),
  );
}

export const followLink = defineRoute({
  endpoint: 'GET /api/email-links/{link}/{message}',
  summary: 'Go to where a link in an email points, and note the visit',
  access: 'public',
  params: z.object({ link: recordId, message: recordId }),
  reply: rawReply('text/html'),
  async handle(dependencies, { params: { link, message } }) {
    const { db, linkTo } = dependencies;
    const known = link === TRAP ? undefined : (await mailingLinks.in(db).doc(link).get()).data();
    // A reader gets there whether or not they are counted.
    if (known || link === TRAP)
      await noteVisit(dependencies, link, message, known?.mailing).catch(console.warn);
    return new Response(null, { status: 302, headers: { Location: known?.url ?? linkTo(paths.home) } });
  },
});
