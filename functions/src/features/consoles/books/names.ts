import { paidFor } from '#domain/members/billing/paid-for.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { staff } from '#platform/people.ts';
import { readEach } from '#platform/store/records.ts';

export interface Names {
  paidFor: (bought: Parameters<typeof paidFor>[0]) => string;
  coachOf: (id: string) => { id: string; name: string };
}

/** What to call the plans and the coaches of these entries. Somebody who has left the staff keeps their name. */
export async function readNames(dependencies: Dependencies, entries: { coachId: string }[]): Promise<Names> {
  const { db, catalogue } = dependencies;
  const ids = new Set(entries.flatMap(({ coachId }) => coachId || []));
  const [owner, coaches] = await Promise.all([
    coachOf(dependencies, { coachId: null }),
    readEach(
      db,
      [...ids].map((id) => staff.in(db).doc(id)),
    ),
  ]);
  return {
    paidFor: (bought) => paidFor(bought, catalogue.pricing),
    coachOf(id) {
      const coach = id ? coaches.find((one) => one.id === id) : owner;
      return { id: coach?.id ?? id, name: coach?.name ?? (id ? 'A former coach' : 'The owner') };
    },
  };
}
