import * as z from 'zod';
import { after, MINUTE } from '#domain/time/durations.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { polarLinks } from './collections.ts';
import { changeLink } from './link.ts';
import { sync, SYNC_EVERY } from './sync.ts';

const AT_ONCE = 5;

/** Polar has no webhooks, so each link is polled. Its `nextSyncAt` is the cursor. */
export const syncEveryone = defineJob({
  name: 'sync-polar',
  every: 15 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock, polar } = dependencies;
    if (!polar.configured || polar.pausedUntil('bulk')) return;
    const due = await polarLinks
      .in(db)
      .where('nextSyncAt', '<=', clock.now())
      .orderBy('nextSyncAt')
      .limit(AT_ONCE)
      .get();
    await Promise.all(
      due.docs.map(async (snapshot) => {
        const [id, link] = [snapshot.id, snapshot.data()];
        const stored = (await members.in(db).doc(id).get()).data();
        if (!stored) return snapshot.ref.delete();
        // Its turn is put off first, so that one link that keeps failing cannot hold up those behind it.
        await changeLink(dependencies, { memberId: id, grantId: link.grantId }, () => ({
          nextSyncAt: after(clock.now(), SYNC_EVERY),
        }));
        const member = { ...stored, id };
        if (!link.sealedTokens || member.suspended || isLocked(dependencies, member, 'practice')) return;
        return sync(dependencies, member, link, 'scheduled');
      }),
    );
    if (due.size === AT_ONCE) return { continueWith: {} };
  },
});
