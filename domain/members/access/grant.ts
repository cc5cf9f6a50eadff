import * as z from 'zod';

/** Access that a member did not arrange as a plan of their own. */
export const grantSchema = z.object({
  /** What it came with: a purchase's id, a company's, or `STAFF_GIFT`. One origin can give several grants. */
  origin: z.string(),
  source: z.enum(['grant', 'purchase', 'seat']),
  name: z.string(),
  /** A plan's id, or `COACHING_ONLY`. With null it gives only what `opens` lists. */
  plan: z.string().nullable(),
  /** Single things, each named by `itemOf`. */
  opens: z.array(z.string()),
  endsAt: z.date().nullable(),
});
export type Grant = z.output<typeof grantSchema>;

export const STAFF_GIFT = 'staff';

export function giftOf(plan: string): Grant {
  return { origin: STAFF_GIFT, source: 'grant', name: '', plan, opens: [], endsAt: null };
}

export function itemOf(kind: 'course' | 'event', id: string): string {
  return `${kind}-${id}`;
}

export function liveGrants(grants: Grant[], now: Date): Grant[] {
  return grants.filter(({ endsAt }) => endsAt === null || endsAt > now);
}
