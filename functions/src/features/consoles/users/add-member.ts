import type { UserRecord } from 'firebase-admin/auth';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { giftOf } from '#domain/members/access/grant.ts';
import { startOn, withoutPlan } from '#domain/members/billing/membership.ts';
import {
  defaultPlan,
  openPlans,
  requirePlan,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { emailAddress, line, requiredLine } from '#domain/text/fields.ts';
import {
  enrol,
  hasCustomer,
  ifNoUser,
  inviteMember,
  isSubscribed,
  linkCustomer,
  requireLinkable,
  scheduleTrialLetters,
  stripeCustomerId,
  userAt,
} from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { departures, members, staff } from '#platform/people.ts';

export const newMemberSchema = z.object({
  name: requiredLine('Full name'),
  email: emailAddress,
  phone: line('Phone', LIMITS.phone).optional(),
  plan: z.string().optional(),
  /** With `none`, they have access only through a subscription. */
  access: z.enum(['trial', 'grant', 'none']).default('trial'),
  stripeCustomerId: stripeCustomerId.optional(),
});

type NewMember = z.output<typeof newMemberSchema>;

function badAddress(message: string): ApiError {
  return new ApiError('conflict', message, { email: message });
}

function explainBadAddress(error: unknown): never {
  const isBad = (error as { code?: unknown }).code === 'auth/invalid-email';
  throw isBad ? badAddress('Please enter a valid email address') : error;
}

function requireGivable(pricing: Pricing, { plan: id, access }: NewMember): Plan {
  const plan = id === undefined ? defaultPlan(pricing) : requirePlan(pricing.plans, id);
  if (access !== 'trial' || openPlans(pricing).includes(plan)) return plan;
  const message = 'This plan has no trial, and can only be granted';
  throw new ApiError('invalid', message, { plan: message });
}

/** It throws if the account cannot be made a member's, or given the Stripe customer. */
async function isMemberAlready(
  { db }: Dependencies,
  transaction: Transaction,
  { uid: id, emailVerified, providerData }: UserRecord,
  details: NewMember,
): Promise<boolean> {
  const isMember = (await transaction.get(members.in(db).doc(id))).exists;
  // Anyone can sign up with any address, so what is meant for its owner must not go to such an account.
  const isUnproved = !emailVerified && providerData.length > 0;
  if (isUnproved && (details.stripeCustomerId || !isMember))
    throw badAddress('Somebody has signed up with this address, and has not confirmed it yet');
  if (isMember) return true;
  if ((await transaction.get(staff.in(db).doc(id))).exists) throw badAddress('This address is on the staff');
  if ((await transaction.get(departures.in(db).doc(id))).exists)
    throw badAddress('The account with this address is being deleted. Try again in a few minutes');
  return false;
}

/** What `addMember` would do, with the same refusals and no change. `updated` is a link to Stripe being made. */
export async function foreseeMember(
  dependencies: Dependencies,
  details: NewMember,
): Promise<'added' | 'updated' | 'unchanged'> {
  const { auth, db, catalogue } = dependencies;
  requireGivable(catalogue.pricing, details);
  const known = await auth.getUserByEmail(details.email).catch((error: unknown) => {
    if ((error as { code?: unknown }).code === 'auth/invalid-email')
      throw badAddress('Please enter a valid email address');
    return ifNoUser(error);
  });
  if (details.stripeCustomerId) await requireLinkable(dependencies, details.stripeCustomerId, known?.uid);
  if (!known) return 'added';
  const isMember = await db.runTransaction(
    (transaction) => isMemberAlready(dependencies, transaction, known, details),
    { readOnly: true },
  );
  if (!isMember) return 'added';
  return details.stripeCustomerId && !(await hasCustomer(db, known.uid, details.stripeCustomerId))
    ? 'updated'
    : 'unchanged';
}

/**
 * Makes a member and emails them a link to choose a password. It is safe to repeat: an address that is already
 * a member's gives `added: false`, and only a missing link to the Stripe customer is then made.
 */
export async function addMember(
  dependencies: Dependencies,
  actor: string,
  details: NewMember,
  { inviteLater = false } = {},
): Promise<{ id: string; added: boolean }> {
  const { auth, db, clock, catalogue } = dependencies;
  const { name, email, phone, stripeCustomerId: customerId } = details;
  const plan = requireGivable(catalogue.pricing, details);
  const known = await auth.getUserByEmail(email).catch(ifNoUser);
  if (customerId) await requireLinkable(dependencies, customerId, known?.uid);
  // Somebody who is paying already is not on trial.
  const isPaying = details.access === 'trial' && customerId && (await isSubscribed(dependencies, customerId));
  const user = known ?? (await userAt(dependencies, details).catch(explainBadAddress));
  const { uid: id, emailVerified } = user;

  const added = await db.runTransaction(async (transaction) => {
    if (await isMemberAlready(dependencies, transaction, user, details)) return false;

    const ownPlan =
      details.access === 'trial' && !isPaying
        ? startOn(plan, catalogue.pricing, clock.now())
        : withoutPlan(catalogue.pricing, plan.id);
    const grants = details.access === 'grant' ? [giftOf(plan.id)] : [];
    const profile = {
      id,
      name,
      email,
      emailVerified,
      phone: phone || null,
      timeZone: catalogue.site.timeZone,
    };
    const member = enrol(
      dependencies,
      transaction,
      { ...profile, ownPlan, grants, awaitsInvitation: inviteLater },
      actor,
    );
    if (!inviteLater) inviteMember(dependencies, transaction, member);
    if (ownPlan.trialEndsAt) scheduleTrialLetters(dependencies, transaction, id, ownPlan.trialEndsAt);
    return true;
  });
  if (customerId) await linkCustomer(dependencies, actor, id, customerId);
  return { id, added };
}

export const addUser = defineRoute({
  endpoint: 'POST /api/admin/users',
  summary: 'Add a member, and email them a link to choose a password',
  access: 'admin',
  body: newMemberSchema,
  reply: z.object({ id: z.string(), added: z.boolean() }),
  handle: (dependencies, { caller, body }) => addMember(dependencies, caller.id, body),
});
