import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { sponsors } from './collections.ts';
import { sponsorIdOf } from './name-sponsor.ts';

/** A route's `role` admits any sponsor. This admits only the company's own, whether or not the company exists. */
export async function requireSponsor(
  { db }: Dependencies,
  caller: { id: string },
  companyId: string,
): Promise<void> {
  if (!(await sponsors.in(db).doc(sponsorIdOf(companyId, caller.id)).get()).exists)
    throw new ApiError('forbidden', 'You are not a sponsor of this company.');
}
