import * as z from 'zod';
import { hasBrandSession, usedInMonth } from '#domain/calendar/one-to-ones/allowance.ts';
import { lotsFor } from '#domain/calendar/one-to-ones/payer.ts';
import { sessionTypesOf, type SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { meansOf } from './means.ts';

/** It has no price, since a coach sees it too. */
export const typeView = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  minutes: z.int(),
  questions: z.array(z.object({ question: z.string(), required: z.boolean() })),
  /** Whether the plan's monthly sessions can pay for it, and how many of the member's credits can. */
  isInPlan: z.boolean(),
  credits: z.int(),
});

export const standingView = z.object({
  allowance: z.int(),
  usedThisMonth: z.int(),
  credits: z.int(),
  brandSession: z.enum(['locked', 'open', 'booked']),
  /** The first is the coaching session. */
  types: z.array(typeView),
});

type Standing = Omit<z.output<typeof standingView>, 'types'> & {
  types: (SessionType & z.output<typeof typeView>)[];
  /** Those of one credit, as paying to book gives. */
  singleLotIds: string[];
};

/** What a member can book, and what they have to pay for it with. */
export async function readStanding(dependencies: Dependencies, member: Member): Promise<Standing> {
  const means = await meansOf(dependencies, member);
  const left = (lots: { balance: number }[]): number => lots.reduce((sum, { balance }) => sum + balance, 0);
  const brand = isLocked(dependencies, member, 'brandSession') ? 'locked' : 'open';
  return {
    allowance: means.allowance,
    usedThisMonth: usedInMonth(means.sessions, dependencies.clock.now(), member.timeZone),
    credits: left(means.lots),
    singleLotIds: means.lots.filter(({ total }) => total === 1).map(({ id }) => id),
    brandSession: hasBrandSession(means.sessions) ? 'booked' : brand,
    types: sessionTypesOf(dependencies.catalogue).map((type) => ({
      ...type,
      isInPlan: type.credit && means.allowance > 0,
      credits: left(lotsFor(type, means)),
    })),
  };
}
