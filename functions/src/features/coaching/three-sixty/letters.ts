import { randomBytes } from 'node:crypto';
import { FieldValue } from 'firebase-admin/firestore';
import * as z from 'zod';
import { FEWEST_IN_AN_AVERAGE, REMINDER_DAYS } from '#domain/coaching/three-sixty/rules.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob } from '#platform/jobs/job.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { sendUnlogged } from '#platform/mail/send-letter.ts';
import { optOutId, optOuts, raters } from './collections.ts';
import { readInvitation, type Invitation } from './invitation.ts';

const LONGEST_NAME = 60;

/** The member's name is all of theirs that it holds, and that loses whatever a mail program would make a link. */
function letterFor(
  { linkTo, catalogue: { site } }: Dependencies,
  { member, rater, closesAt }: Invitation,
  token: string,
): Letter {
  const name = [...member.name.replace(/[:/@]|\.(?=\S)/g, ' ')].slice(0, LONGEST_NAME).join('');
  const heading = `${name} has asked for your feedback`;
  return {
    kind: 'three-sixty',
    to: rater.sendTo,
    about: null,
    subject: rater.lastLetter > 0 ? `Reminder: ${heading}` : heading,
    heading,
    paragraphs: [
      `${name} is working with a coach at ${site.name}, and would like to know how colleagues see them. It takes about ten minutes, and needs no account.`,
      rater.relation === 'manager'
        ? 'You are named as their manager. Before you answer, you choose whether your ratings are shown alone, as yours, or only in an average with other people’s.'
        : `Your ratings are shown only in averages of at least ${FEWEST_IN_AN_AVERAGE} people. They see how many have answered, and no names.`,
      `Please answer before ${formatDay(closesAt, member.timeZone)}. The link is yours alone, so do not forward it.`,
    ],
    action: { label: 'Give feedback', url: linkTo(`${paths.giveFeedback}#${token}`) },
    reason: `${name} gave us your address for this alone, and we delete it when the round closes. We send at most ${REMINDER_DAYS.length} reminders. To stop them, or any request like this, open the link and decline.`,
  };
}

/** It leaves nothing in the email log, where a reminder would show who has not answered. */
export const writeToRater = defineJob({
  name: 'write-to-rater',
  payload: z.object({ raterId: z.string(), letter: z.int() }),
  async run(dependencies, { raterId, letter }, jobId): Promise<void> {
    const { db } = dependencies;
    const reference = raters.in(db).doc(raterId);
    const token = randomBytes(32).toString('base64url');
    const invitation = await db.runTransaction(async (transaction) => {
      const found = await readInvitation(dependencies, transaction, await transaction.get(reference));
      if (found?.rater.state !== 'waiting' || found.rater.isUnreachable || found.rater.lastLetter >= letter)
        return undefined;
      if ((await transaction.get(optOuts.in(db).doc(optOutId(found.rater.sendTo)))).exists) return undefined;
      transaction.update(reference, { tokenHashes: FieldValue.arrayUnion(hashId(token)) });
      return found;
    });
    if (!invitation) return;
    const fate = await sendUnlogged(dependencies, letterFor(dependencies, invitation, token), jobId).catch(
      () => {
        // The server's own words can quote the address, and the console shows why a job failed.
        throw new Error('The mail server did not take a request for 360 feedback.');
      },
    );
    const isUnreachable = fate === 'refused' && invitation.rater.lastLetter === 0;
    await db.runTransaction(async (transaction) => {
      if ((await transaction.get(reference)).exists)
        transaction.update(reference, { lastLetter: letter, isUnreachable });
    });
  },
});
