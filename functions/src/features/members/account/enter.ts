import * as z from 'zod';
import { ApiError, SESSION_ENDED } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import type { Member } from '#domain/members/account/member.ts';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import { hasAccess, startOn } from '#domain/members/billing/membership.ts';
import {
  defaultPlan,
  openPlans,
  requirePlan,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import { line, linkTag, requiredLine } from '#domain/text/fields.ts';
import { isTimeZone } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireLiveSession, type Identity } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { departures, members, staff } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { ifNoUser, withAddressOf } from './auth-user.ts';
import { enrol } from './enrol.ts';
import { followSecondFactors } from './second-factors.ts';
import { welcome } from './trial-letters.ts';

const signUpSchema = z.object({
  name: requiredLine('Full name').optional(),
  phone: line('Phone', LIMITS.phone).optional(),
  plan: z.string().optional(),
  interval: z.enum(INTERVALS).optional(),
  timeZone: line('Time zone').optional(),
  // A link's tags are not the visitor's doing, so a long one is cut short and not refused.
  source: line('Source', LIMITS.bodyBytes)
    .overwrite((text) => text.slice(0, LIMITS.name))
    .optional(),
  partnerTag: linkTag.optional(),
  code: linkTag.optional(),
});

/** A page that was opened before a plan was retired is not worth refusing a sign-up over. */
function chosenPlan(pricing: Pricing, id: string | undefined): Plan {
  const isRetired = pricing.plans.some((plan) => plan.id === id && plan.retired);
  return id === undefined || isRetired ? defaultPlan(pricing) : requirePlan(openPlans(pricing), id);
}

/** A sponsor or a partner who has nothing else here goes to their own page. */
function homeOf({ suspended, roles: [role], membership, grants }: Omit<Member, 'id'>, now: Date): string {
  if (suspended) return paths.suspended;
  const isMember = grants.length > 0 || (membership.source !== 'free' && hasAccess(membership, now));
  return role && !isMember ? paths[role] : paths.dashboard;
}

/**
 * Called after every sign-up and sign-in. The first call makes the member and starts their one trial,
 * so a sign-up that was cut off halfway mends itself. Returns where the person belongs.
 */
export async function enter(
  dependencies: Dependencies,
  identity: Identity,
  signUp: z.output<typeof signUpSchema>,
): Promise<{ home: string }> {
  const { auth, db, clock, catalogue } = dependencies;
  const plan = chosenPlan(catalogue.pricing, signUp.plan);
  // The token's copy of the address can be an hour old.
  const user = await auth.getUser(identity.id).catch(ifNoUser);
  if (user) await followSecondFactors(dependencies, user, identity);
  const reference = members.in(db).doc(identity.id);
  return db.runTransaction(async (transaction) => {
    const now = clock.now();
    const departed = (await transaction.get(departures.in(db).doc(identity.id))).exists;
    if (!user || departed) throw new ApiError('unauthenticated', SESSION_ENDED);
    const member = (await transaction.get(reference)).data();
    if (member) {
      requireLiveSession(identity, member);
      transaction.set(reference, {
        ...withAddressOf(dependencies, transaction, member, user),
        lastActiveAt: now,
        code: signUp.code ?? member.code,
        // They have just used their code, so it is not lost.
        secondFactorsEndAt: null,
      });
      return { home: homeOf(member, now) };
    }
    if ((await transaction.get(staff.in(db).doc(identity.id))).exists) return { home: paths.admin };

    const newcomer = {
      id: identity.id,
      name: signUp.name ?? line('Name').safeParse(identity.name).data ?? '',
      email: user.email?.toLowerCase() ?? identity.email,
      emailVerified: user.emailVerified,
      phone: signUp.phone || null,
      // The browser's guess at a zone is not worth refusing a sign-up over.
      timeZone: signUp.timeZone && isTimeZone(signUp.timeZone) ? signUp.timeZone : catalogue.site.timeZone,
      ownPlan: startOn(plan, catalogue.pricing, now),
      preferredInterval: signUp.interval,
      source: signUp.source,
      partnerTag: signUp.partnerTag,
      code: signUp.code,
    };
    welcome(dependencies, transaction, enrol(dependencies, transaction, newcomer, identity.id));
    return { home: paths.dashboard };
  });
}

export const enterRoute = defineRoute({
  endpoint: 'POST /api/account',
  summary: 'Record a sign-in, and start the trial if it is the first',
  access: 'signed-in',
  limit: FORM_LIMIT,
  body: signUpSchema,
  reply: z.object({ home: z.string() }),
  handle: (dependencies, { caller, body }) => enter(dependencies, caller, body),
});
