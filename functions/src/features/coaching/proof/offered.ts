import { randomBytes } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import { entryOf } from '#domain/coaching/proof/case-study.ts';
import { testimonialOf } from '#domain/coaching/proof/testimonial.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { announceStory, type StoryEvent } from '#platform/story-events.ts';
import { caseStudies, testimonials } from './collections.ts';

type Whose = Omit<StoryEvent, 'key'>;

/** Longer than a publish can take. */
const LOOK_AGAIN_AFTER = 10 * MINUTE;

/** Gives the key to store with the words. It is public, so it says nothing of whose they are. */
export function offerWords(dependencies: Dependencies, transaction: Transaction, whose: Whose): string {
  const key = `m-${randomBytes(16).toString('hex')}`;
  announceStory(dependencies, transaction, { ...whose, key });
  return key;
}

export function withdrawWords(
  dependencies: Dependencies,
  transaction: Transaction,
  whose: Whose,
  key?: string | null,
): void {
  if (!key) return;
  announceStory(dependencies, transaction, { ...whose, key });
  // An editor may be publishing them in this very moment.
  announceStory(
    dependencies,
    transaction,
    { ...whose, key },
    after(dependencies.clock.now(), LOOK_AGAIN_AFTER),
  );
}

/** What the member agrees to now, as an entry for `content/`. */
export async function readOffered(
  { db }: Dependencies,
  { kind, memberId }: Whose,
): Promise<{ key: string | null; entry: object } | undefined> {
  if (kind === 'testimonial') {
    const found = (await testimonials.in(db).doc(memberId).get()).data();
    return found && { key: found.key, entry: testimonialOf(found.praise) };
  }
  const found = (await caseStudies.in(db).doc(memberId).get()).data();
  return (
    found && { key: found.key, entry: { ...entryOf(found.story), ...(found.isSample && { sample: true }) } }
  );
}

/** For a case study that was offered before the editor took them. */
export async function keyCaseStudy(dependencies: Dependencies, memberId: string): Promise<void> {
  const { db } = dependencies;
  const reference = caseStudies.in(db).doc(memberId);
  await db.runTransaction(async (transaction) => {
    if ((await transaction.get(reference)).data()?.key === null)
      transaction.update(reference, {
        key: offerWords(dependencies, transaction, { kind: 'case-study', memberId }),
      });
  });
}
