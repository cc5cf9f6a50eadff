import type { Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Lot } from '#domain/members/credits/lot.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { claimRecipient } from '#platform/rate-limits/by-recipient.ts';
import { readPage } from '#platform/store/paging.ts';
import { accountLetter } from '../account/account-letter.ts';
import { creditLots } from './collections.ts';
import { readLot, setCredits, type StoredLot } from './ledger.ts';

const WARNING = 14 * DAY;
const BATCH = 50;

async function tend(dependencies: Dependencies, transaction: Transaction, lot: StoredLot): Promise<void> {
  const { db, clock, linkTo } = dependencies;
  const { id, holderId, name, balance, expiresAt } = lot;
  const member = (await transaction.get(members.in(db).doc(holderId))).data();
  if (!expiresAt || balance === 0) return;
  if (expiresAt <= clock.now())
    return setCredits(dependencies, transaction, lot, { ...lot, memberId: member ? holderId : null });

  if (!member || member.suspended) return;
  const warning = { email: member.email, purpose: `expiry of ${id}`, window: WARNING };
  if (!(await claimRecipient(dependencies, transaction, warning))) return;
  const letter = accountLetter(
    dependencies,
    { ...member, id: holderId },
    {
      kind: 'credits-expiring',
      subject: `You have ${plural(balance, 'session')} still to book`,
      paragraphs: [
        `${name} runs out on ${formatDay(expiresAt, member.timeZone)}. A session must take place by then.`,
      ],
      action: { label: 'Book a session', url: linkTo(paths.sessions) },
    },
  );
  queueLetter(dependencies, transaction, letter);
}

/** Warns a member of credits that are about to expire, and enters in the ledger those that have. */
export const expireCreditsJob = defineJob({
  name: 'expire-credits',
  every: 6 * HOUR,
  payload: z.object({ cursor: z.string().optional() }),
  async run(dependencies, { cursor }) {
    const { db, clock } = dependencies;
    const soon = creditLots
      .in(db)
      .where('isOpen', '==', true)
      .where('expiresAt', '<=', after(clock.now(), WARNING));
    const { items, nextCursor } = await readPage(
      soon as Query<Lot & { expiresAt: Date }>,
      'expiresAt',
      { cursor, limit: BATCH },
      'asc',
    );
    for (const { id } of items) {
      await db.runTransaction(async (transaction) => {
        const lot = await readLot(dependencies, transaction, id);
        if (lot) await tend(dependencies, transaction, lot);
      });
    }
    if (nextCursor) return { continueWith: { cursor: nextCursor } };
  },
});
