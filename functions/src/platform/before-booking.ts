import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from './dependencies.ts';

/** Something that a member must do before they can book, and where they do it. */
export const prerequisiteSchema = z.object({ message: z.string(), label: z.string(), href: z.string() });
export type Prerequisite = z.output<typeof prerequisiteSchema>;

/** How a later area has a say in a member's own booking. It is not asked about a move, or a booking by staff. */
export type BookingCheck = (dependencies: Dependencies, member: Member) => Promise<Prerequisite | undefined>;

export async function prerequisiteFor(
  dependencies: Dependencies,
  member: Member,
): Promise<Prerequisite | undefined> {
  const found = await Promise.all(dependencies.bookingChecks.map((check) => check(dependencies, member)));
  return found.find(Boolean);
}

export async function requireReadyToBook(dependencies: Dependencies, member: Member): Promise<void> {
  const prerequisite = await prerequisiteFor(dependencies, member);
  if (prerequisite) throw new ApiError('conflict', prerequisite.message);
}
