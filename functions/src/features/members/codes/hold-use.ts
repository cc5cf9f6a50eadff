import type { Firestore, Query } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { codeName, whyNotFor, whyStopped, type Code } from '#domain/members/codes/code.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { codes, codeUses, findCode, marksOf, type CodeUse, type Person } from './collections.ts';
import { settleUse, settleUseJob } from './settle-use.ts';

/** How long a checkout with a code stays open. Stripe's least is 30. */
export const HOLD_MINUTES = 35;

export function usesBy(db: Firestore, person: Person): Query<CodeUse> {
  return codeUses.in(db).where('marks', 'array-contains-any', marksOf(person));
}

export function refuseCode(problem: string | undefined): void {
  if (problem) throw new ApiError('conflict', problem, { code: problem });
}

function noSuchCode(typed: string): string {
  return `There is no code ${codeName(typed).slice(0, 40)}.`;
}

export function alreadyUsed(name: string): string {
  return `You have already used the code ${name}.`;
}

/** The code, or why it takes nothing off this kind of thing. Whose use it would be is not yet asked. */
export async function checkCode(
  dependencies: Dependencies,
  typed: string,
  kind: CodeUse['kind'],
): Promise<Code | string> {
  const { clock, catalogue } = dependencies;
  const code = await findCode(dependencies, typed);
  if (!code) return noSuchCode(typed);
  return whyStopped(code, clock.now()) ?? whyNotFor(code, kind, catalogue.pricing.currency) ?? code;
}

export async function requireCode(
  dependencies: Dependencies,
  typed: string,
  kind: CodeUse['kind'],
): Promise<Code> {
  const code = await checkCode(dependencies, typed, kind);
  if (typeof code === 'string') throw new ApiError('conflict', code, { code });
  return code;
}

/** Closes the checkouts that a person has left open, so that their own hold does not stand in their way. */
export async function freeHolds(
  dependencies: Dependencies,
  person: Person,
  isLeft: (use: CodeUse, id: string) => boolean,
): Promise<void> {
  for (const use of (await usesBy(dependencies.db, person).get()).docs)
    if (isLeft(use.data(), use.id)) await settleUse(dependencies, use.id);
}

type Wanted = Pick<CodeUse, 'code' | 'kind' | 'item' | 'amount' | 'currency'>;

/** Keeps one use for a person, or says why it cannot. It is safe to repeat with the same `id`. */
export async function holdUse(
  dependencies: Dependencies,
  id: string,
  person: Person,
  wanted: Wanted,
): Promise<void> {
  const { db, clock } = dependencies;
  const name = wanted.code;
  await freeHolds(dependencies, person, (use, other) => use.code === name && other !== id);
  await db.runTransaction(async (transaction) => {
    const counter = codes.in(db).doc(name);
    const code = (await transaction.get(counter)).data();
    if ((await transaction.get(codeUses.in(db).doc(id))).exists) return;
    if (!code) return refuseCode(noSuchCode(name));
    const { docs } = await transaction.get(usesBy(db, person));
    const theirs = docs.map((use) => use.data()).find((use) => use.code === name);
    if (theirs?.state === 'held')
      refuseCode(`You are already paying with the code ${name}, perhaps in another tab.`);
    refuseCode(theirs ? alreadyUsed(name) : whyStopped({ ...code, name }, clock.now()));
    if (code.cap !== null && code.used + code.held >= code.cap)
      refuseCode(
        `Somebody else is paying with the last use of ${name}. If they leave, it comes free within ${HOLD_MINUTES} minutes.`,
      );

    transaction.set(counter, { ...code, held: code.held + 1 });
    transaction.create(codeUses.in(db).doc(id), {
      ...wanted,
      state: 'held',
      checkoutId: null,
      memberId: person.id ?? null,
      name: person.id ? person.name : '',
      marks: marksOf(person),
      at: clock.now(),
    });
    enqueue(dependencies, transaction, settleUseJob, { id }, after(clock.now(), HOLD_MINUTES * MINUTE));
  }, CONTENDED);
}

/** Opens the checkout for a held use. Nobody is given its address unless the use is still theirs. */
export async function checkOutWith<Checkout extends { id: string }>(
  dependencies: Dependencies,
  id: string,
  open: () => Promise<Checkout>,
): Promise<Checkout> {
  const { db, stripe } = dependencies;
  const checkout = await open().catch(async (error: unknown) => {
    await settleUse(dependencies, id);
    throw error;
  });
  const reference = codeUses.in(db).doc(id);
  const isHeld = await db.runTransaction(async (transaction) => {
    const use = (await transaction.get(reference)).data();
    if (use) transaction.set(reference, { ...use, checkoutId: checkout.id });
    return Boolean(use);
  });
  if (isHeld) return checkout;
  await closeCheckout(stripe, checkout.id);
  throw new ApiError(
    'conflict',
    'You have started to pay again in another tab. Carry on there, or try again.',
  );
}
