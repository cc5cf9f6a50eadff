import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { PolarRefusal } from '#providers/polar/refusal.ts';
import { polarAttempts, polarLinks } from './collections.ts';
import { requireSetUp } from './link.ts';
import { seal } from './seal.ts';

const ATTEMPT_LASTS = 15 * MINUTE;

/** `state` travels through Polar and `browserKey` stays in the browser. Coming back takes both, and the same member. */
export async function beginConnecting(
  dependencies: Dependencies,
  memberId: string,
): Promise<{ authUrl: string; browserKey: string }> {
  const { db, clock, polar, linkTo } = dependencies;
  requireSetUp(dependencies);
  const [state, browserKey] = [randomUUID(), randomUUID()];
  await polarAttempts
    .in(db)
    .doc(memberId)
    .set({
      proof: hashId(state, browserKey),
      consentedAt: clock.now(),
      expireAt: after(clock.now(), ATTEMPT_LASTS),
    });
  return { authUrl: polar.consentPage(state, linkTo(paths.devices)), browserKey };
}

const returnSchema = z.object({
  code: z.string().max(2000),
  state: z.string().max(200),
  browserKey: z.string().max(200),
});

export async function finishConnecting(
  dependencies: Dependencies,
  memberId: string,
  { code, state, browserKey }: z.output<typeof returnSchema>,
): Promise<Done> {
  const { db, clock, config, polar, linkTo } = dependencies;
  requireSetUp(dependencies);
  const attempted = polarAttempts.in(db).doc(memberId);
  // A new proof uses the attempt up, and yet leaves something for a disconnection to delete while Polar answers.
  const spent = randomUUID();
  const { consentedAt } = await db.runTransaction(async (transaction) => {
    const attempt = (await transaction.get(attempted)).data();
    if (attempt?.proof !== hashId(state, browserKey) || attempt.expireAt <= clock.now()) {
      throw new ApiError('conflict', 'That attempt has expired, or was started in another browser.');
    }
    transaction.set(attempted, { ...attempt, proof: spent });
    return attempt;
  });

  const grant = await polar.exchange(code, linkTo(paths.devices)).catch((error: unknown) => {
    if (!(error instanceof PolarRefusal)) throw error;
    throw error.reason === 'unauthorised'
      ? new ApiError('conflict', 'Polar did not accept the sign-in.')
      : new ApiError('unavailable', 'Polar is not answering.');
  });

  await db.runTransaction(async (transaction) => {
    await rereadMember(dependencies, transaction, memberId);
    const reference = polarLinks.in(db).doc(memberId);
    const before = (await transaction.get(reference)).data();
    if ((await transaction.get(attempted)).data()?.proof !== spent)
      throw new ApiError('conflict', 'Polar was disconnected, or connected again, in the meantime.');
    transaction.delete(attempted);
    transaction.set(reference, {
      grantId: randomUUID(),
      consentedAt,
      sealedTokens: seal(config, memberId, grant),
      refreshingUntil: null,
      lastSyncAt: before?.lastSyncAt ?? null,
      // The browser asks for the first sync. This is in case it is closed before then.
      nextSyncAt: after(clock.now(), MINUTE),
      import: null,
      history: before?.history ?? [],
    });
  });
  return {};
}

export const connectRoute = defineRoute({
  endpoint: 'POST /api/polar/connect',
  summary: 'Record the member’s consent, and give the address of Polar’s own consent page',
  access: 'member',
  needs: 'practice',
  body: z.object({
    consent: z.literal(true, spell`Please tick the box to agree that we may keep your Polar data.`),
  }),
  reply: z.object({ authUrl: z.string(), browserKey: z.string() }),
  handle: (dependencies, { caller }) => beginConnecting(dependencies, caller.id),
});

export const callbackRoute = defineRoute({
  endpoint: 'POST /api/polar/callback',
  summary: 'Finish connecting, with what Polar sent the browser back with',
  access: 'member',
  needs: 'practice',
  body: returnSchema,
  reply: done,
  handle: (dependencies, { caller, body }) => finishConnecting(dependencies, caller.id, body),
});
