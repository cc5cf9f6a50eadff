import * as z from 'zod';
import { memberSchema, type Member } from '#domain/members/account/member.ts';
import { SECOND_FACTORS } from '#platform/config.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { seatsOf } from '../../organisations/collections.ts';
import { membershipView, viewMembership } from '../membership-view.ts';
import { avatarOf } from './avatar.ts';

export const settingsView = memberSchema
  .pick({
    name: true,
    email: true,
    emailVerified: true,
    phone: true,
    bio: true,
    timeZone: true,
    notifications: true,
    consents: true,
    suspended: true,
    roles: true,
  })
  .extend({
    avatar: z.string().nullable(),
    membership: membershipView,
    brand: z.string(),
    contactEmail: z.string(),
    /** They have a seat, or are a sponsor. */
    hasCompany: z.boolean(),
    /** The kinds that this Firebase project has turned on. */
    secondFactors: z.array(z.enum(SECOND_FACTORS)),
  });

export async function viewSettings(
  dependencies: Dependencies,
  member: Member,
): Promise<z.input<typeof settingsView>> {
  const { db, config, catalogue } = dependencies;
  return {
    ...member,
    avatar: (await avatarOf(db, member.id).get()).data()?.image ?? null,
    membership: viewMembership(dependencies, member.membership),
    brand: catalogue.site.name,
    contactEmail: catalogue.site.email,
    hasCompany: member.roles.includes('sponsor') || !(await seatsOf(db, member.id).limit(1).get()).empty,
    secondFactors: config.SECOND_FACTORS ?? [],
  };
}

export const readSettings = defineRoute({
  endpoint: 'GET /api/settings',
  summary: 'The member’s profile and choices',
  access: 'member',
  whileSuspended: true,
  reply: settingsView,
  handle: (dependencies, { caller }) => viewSettings(dependencies, caller),
});
