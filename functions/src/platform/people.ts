import type { DocumentData } from 'firebase-admin/firestore';
import * as z from 'zod';
import { giftOf } from '#domain/members/access/grant.ts';
import { memberSchema, memberTexts } from '#domain/members/account/member.ts';
import type { Membership } from '#domain/members/billing/membership.ts';
import { staffMemberSchema } from '#domain/members/staff/staff-member.ts';
import { searchKeys } from '#domain/text/substrings.ts';
import { defineCollection } from './store/collection.ts';

/** A gift from staff stood in place of the member's own plan. A subscription behind it returns with the next copy from Stripe. */
function withGrants(member: DocumentData): DocumentData {
  const membership = member.membership as Membership;
  if (membership.source !== 'grant') return { ...member, ownPlan: membership, grants: [] };
  const ownPlan = { ...membership, source: 'trial', status: membership.trialEndsAt ? 'trialing' : 'none' };
  return { ...member, ownPlan, grants: [giftOf(membership.plan)] };
}

// Both are keyed by the Firebase Auth user id. They live here because the guards read them.
export const members = defineCollection(
  'members',
  memberSchema,
  { base: 3, migrations: [withGrants] },
  (member) => ({
    search: searchKeys(...memberTexts(member)),
    hasSubscription: member.tally.subscription !== null,
  }),
);
export const staff = defineCollection('staff', staffMemberSchema);

/** The ids of deleted members, whose tokens outlive them and must not enrol them again. */
export const departures = defineCollection('departures', z.object({ at: z.date() }));
