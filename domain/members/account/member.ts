import * as z from 'zod';
import { grantSchema } from '../access/grant.ts';
import { INTERVALS } from '../billing/intervals.ts';
import { membershipSchema } from '../billing/membership.ts';
import { consentsSchema, notificationsSchema } from './preferences.ts';
import { rhythmSchema } from './rhythm.ts';
import { tallySchema } from './tally.ts';

/** What somebody with an account can be besides a member. Each has a page of its own. */
export const OUTSIDE_ROLES = ['sponsor', 'partner'] as const;
export type OutsideRole = (typeof OUTSIDE_ROLES)[number];

export const memberSchema = z.object({
  name: z.string(),
  email: z.string(),
  /** Until it is true, nothing may be linked to the member by their address. */
  emailVerified: z.boolean(),
  phone: z.string().nullable(),
  timeZone: z.string(),
  bio: z.string(),
  notifications: notificationsSchema,
  consents: consentsSchema,
  rhythm: rhythmSchema,
  /** What they arranged for themselves: their trial, their subscription or the free plan. */
  ownPlan: membershipSchema,
  grants: z.array(grantSchema),
  /** `standingOf` those two, stored so that lists can be filtered by it. What they may use is `accessOf`. */
  membership: membershipSchema,
  roles: z.array(z.enum(OUTSIDE_ROLES)).default([]),
  /** The prices that they were looking at when they signed up, which the choice of plans opens on. */
  preferredInterval: z.enum(INTERVALS).default('month'),
  tally: tallySchema,
  /** The staff account that coaches them. With none, it is the owner. */
  coachId: z.string().nullable().default(null),
  /** When their coach last changed, until they let the new one see what they had shared before then. */
  coachSince: z.date().nullable().default(null),
  /** They have yet to say whether they do. */
  hasCoachNews: z.boolean().default(false),
  /** How many notices in their inbox they have not seen. */
  unread: z.int().default(0),
  /** On trial, a mastermind or a one-to-one needs a yes from staff. */
  trialApproval: z.enum(['requested', 'approved', 'declined']).nullable().default(null),
  /** When they first wrote to their coach without an answer. */
  awaitingReplySince: z.date().nullable().default(null),
  /** Set once a day, so that their coach's desk can find them. */
  goalsSlipping: z.boolean().default(false),
  /** Whether they have an open engagement, and when the first of its open steps is due. */
  engaged: z
    .object({ isOpen: z.boolean(), dueOn: z.string().nullable() })
    .default({ isOpen: false, dueOn: null }),
  /** They did not sign up themselves, so they are left out of the funnel and of social proof. */
  addedByStaff: z.boolean().default(false),
  /** They were brought over, and have yet to be told that they have an account. */
  awaitsInvitation: z.boolean().default(false),
  /** The `utm_source` or the linking site of the visit in which they signed up, if it had one. */
  source: z.string().default(''),
  /** What the link that they signed up through carried: a partner's tag, and a code that they have yet to use. */
  partnerTag: z.string().default(''),
  code: z.string().default(''),
  suspended: z.boolean(),
  /** Sign-ins from before this moment no longer count. It is real time, as a token's `auth_time` is. */
  sessionsValidAfter: z.date().nullable(),
  /** Firebase's ids for their second factors. With any, a sign-in that passed none does not count. */
  secondFactorIds: z.array(z.string()).default([]),
  /** When their second factors will be removed, because they have said that the phone is lost. */
  secondFactorsEndAt: z.date().nullable().default(null),
  createdAt: z.date(),
  lastActiveAt: z.date(),
});

export type Member = z.output<typeof memberSchema> & { id: string };

/** What staff can find a member by. */
export function memberTexts({ email, name }: Pick<Member, 'email' | 'name'>): string[] {
  return [email, name];
}
