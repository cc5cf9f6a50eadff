import type { Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Lot } from '#domain/members/credits/lot.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueLetterOnce } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { readPage } from '#platform/store/paging.ts';
import { accountLetter } from '../account/account-letter.ts';
import { creditLots } from './collections.ts';
import { readLot, setCredits, type StoredLot } from './ledger.ts';

const WARNING = 14 * DAY;
const BATCH = 50;

type Expiring = StoredLot & { expiresAt: Date };

function enterExpiry(dependencies: Dependencies, id: string): Promise<void> {
  const { db } = dependencies;
  return db.runTransaction(async (transaction) => {
    const lot = await readLot(dependencies, transaction, id);
    if (!lot) return;
    const { exists } = await transaction.get(members.in(db).doc(lot.holderId));
    setCredits(dependencies, transaction, lot, { ...lot, memberId: exists ? lot.holderId : null });
  });
}

/** Once for each lot, and again only if its expiry moves. */
async function warn(
  dependencies: Dependencies,
  { id, holderId, name, balance, expiresAt }: Expiring,
): Promise<void> {
  const member = (await members.in(dependencies.db).doc(holderId).get()).data();
  if (!member || member.suspended) return;
  const letter = accountLetter(
    dependencies,
    { ...member, id: holderId },
    {
      kind: 'credits-expiring',
      subject: `You have ${plural(balance, 'session')} still to book`,
      paragraphs: [
        `${name}: a session must take place by ${formatDay(expiresAt, member.timeZone)}, when what is left runs out.`,
      ],
      action: { label: 'Book a session', url: dependencies.linkTo(paths.sessions) },
    },
  );
  await queueLetterOnce(dependencies, letter, hashId(letter.kind, id, expiresAt.getTime()));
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
    for (const lot of items)
      await (lot.expiresAt <= clock.now() ? enterExpiry(dependencies, lot.id) : warn(dependencies, lot));
    if (nextCursor) return { continueWith: { cursor: nextCursor } };
  },
});
