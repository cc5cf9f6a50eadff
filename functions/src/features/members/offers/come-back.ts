import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { boughtInWords, firstStep } from '#domain/members/offers/in-words.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { requireFound } from '#platform/store/records.ts';
import { ifNoUser } from '../account/auth-user.ts';
import { askForProof } from '../account/email-address.ts';
import { passwordField } from '../account/password.ts';
import { purchases, type Purchase } from './collections.ts';
import { syncPurchase } from './sync-purchase.ts';

// The token never leaves the buyer's browser for Stripe, so nobody with Stripe's dashboard can use these.

const token = z.uuidv4();

/** The account that paying made, while nobody has a way into it. */
async function unopenedAccount(
  { auth, clock }: Dependencies,
  { madeAccount, memberId, paidAt }: Purchase,
): Promise<string | undefined> {
  if (!madeAccount || !memberId || !paidAt || after(paidAt, DAY) < clock.now()) return undefined;
  const user = await auth.getUser(memberId).catch(ifNoUser);
  return user && !user.emailVerified && user.providerData.length === 0 ? memberId : undefined;
}

/** Arriving from Stripe proves nothing, so it asks Stripe. */
export const readOutcome = defineRoute({
  endpoint: 'POST /api/purchases/outcome',
  summary: 'What became of a checkout, and what its buyer does next',
  access: 'public',
  limit: { requests: 300, minutes: 10 },
  body: z.object({ token }),
  reply: z.object({
    id: z.string(),
    state: z.enum(['open', 'paid', 'closed']),
    name: z.string(),
    email: z.string(),
    includes: z.array(z.string()),
    account: z.enum(['new', 'ready', 'waiting']),
    step: z.object({ label: z.string(), href: z.string() }),
  }),
  async handle(dependencies, { body }) {
    const reference = purchases.in(dependencies.db).doc(hashId(body.token));
    if ((await reference.get()).data()?.state === 'open') await syncPurchase(dependencies, reference.id);
    const purchase = requireFound((await reference.get()).data(), 'purchase');
    const { state, terms, memberId } = purchase;
    const isNew = await unopenedAccount(dependencies, purchase);
    return {
      id: reference.id,
      state,
      name: terms.name,
      email: purchase.buyer.email,
      includes: boughtInWords(purchase, dependencies.catalogue),
      account: isNew ? ('new' as const) : memberId ? ('ready' as const) : ('waiting' as const),
      step: firstStep(terms.gives),
    };
  },
});

/** As at any sign-up, the address is still to be proved, and its real owner can take the account by a reset. */
export const chooseFirstPassword = defineRoute({
  endpoint: 'POST /api/purchases/password',
  summary: 'Choose a password for the account that a purchase has just made',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({
    token,
    password: passwordField.min(
      LIMITS.memberPassword,
      `Password must be at least ${LIMITS.memberPassword} characters`,
    ),
  }),
  reply: z.object({ email: z.string() }),
  async handle(dependencies, { body }) {
    const purchase = (await purchases.in(dependencies.db).doc(hashId(body.token)).get()).data();
    const userId = purchase && (await unopenedAccount(dependencies, purchase));
    if (!userId)
      throw new ApiError(
        'conflict',
        'A password can no longer be chosen here. Sign in, or reset your password.',
      );
    const { email } = purchase.buyer;
    await dependencies.auth.updateUser(userId, { password: body.password });
    await askForProof(dependencies, { userId, email, purpose: 'verify' });
    return { email };
  },
});
