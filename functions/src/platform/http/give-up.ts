import type { MiddlewareHandler } from 'hono';
import type { Dependencies } from '../dependencies.ts';
import { notAnswering } from './error-reply.ts';

/** With a last check, this is still within the minute after which Hosting answers with a page of its own. */
const LONGEST = 50_000;
/** How often a request that is still running has Firestore checked. */
const CHECK_EVERY = 1000;
const CHECK_LIMIT = 8000;
/** Once it is known to be down, there is less doubt to give it the benefit of. */
const RECHECK_SHARE = 1 / 4;
const VERDICT_LASTS = 30_000;

type Watched = Pick<Dependencies, 'db' | 'firestoreDeadline'>;

/** Tells whether Firestore answers the lightest of questions. Requests that ask together share one check. */
function watchFirestore(watched: Watched): () => Promise<boolean> {
  let checking: Promise<boolean> | undefined;
  let downAt = -Infinity;

  async function check(): Promise<boolean> {
    const { db, firestoreDeadline = CHECK_LIMIT } = watched;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const timer = setTimeout(
      resolve,
      firestoreDeadline * (performance.now() - downAt < VERDICT_LASTS ? RECHECK_SHARE : 1),
      false,
    );
    // The SDK retries an outage in silence, so even a refusal shows that Firestore is there.
    const answered = (): void => resolve(true);
    Promise.resolve()
      .then(() => db.doc('formats/none').listCollections())
      .then(answered, answered);
    const isUp = await promise;
    clearTimeout(timer);
    downAt = isUp ? -Infinity : performance.now();
    checking = undefined;
    return isUp;
  }
  return () => (checking ??= check());
}

/**
 * The Firestore SDK retries for minutes. A slow request may only be waiting for Stripe or a model, so it is cut short
 * just when Firestore is found to be down. The work itself cannot be cancelled.
 */
export function watchForOutage(
  watched: Watched,
): <Result>(work: Promise<Result>, onGivingUp?: () => void) => Promise<Result> {
  const isUp = watchFirestore(watched);
  return async (work, onGivingUp) => {
    const deadline = performance.now() + LONGEST;
    const ended = work.then(() => 'done' as const);
    while (performance.now() < deadline) {
      const pause = Promise.withResolvers<'slow'>();
      const timer = setTimeout(pause.resolve, CHECK_EVERY, 'slow');
      const state = await Promise.race([ended, pause.promise]).finally(() => clearTimeout(timer));
      const verdict = state === 'done' ? state : await Promise.race([ended, isUp()]);
      if (verdict === 'done') return work;
      if (!verdict) break;
    }
    onGivingUp?.();
    throw notAnswering();
  };
}

/** A request that is cut short has `givenUp` set. */
export function giveUpInOutage(watched: Watched): MiddlewareHandler<{ Variables: { givenUp: boolean } }> {
  const unlessOutage = watchForOutage(watched);
  return (context, next) => unlessOutage(next(), () => context.set('givenUp', true));
}
