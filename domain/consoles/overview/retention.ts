import { monthOf, monthsBetween, nameOf, type Counts } from './counts.ts';
import type { Stay } from './stay.ts';

export const COHORT_MONTHS = 12;

/** Those who joined in one month. */
export interface Cohort {
  month: string;
  joined: number;
  /** How many of them have ever paid. */
  paid: number;
  /** How many were paying at the end of each later month. The last is this month, as it stands. */
  paying: number[];
}

/** What one member adds to the funnel and to their cohort. Whether they pay is counted in the months that it changed. */
export function countsOfStay({ joinedOn, signedUp, hadTrial, spells }: Stay): Counts {
  const cohort = monthOf(joinedOn);
  const counts = {
    [nameOf(joinedOn, 'signUps')]: Number(signedUp),
    [nameOf(joinedOn, 'trials')]: Number(hadTrial),
    [nameOf(cohort, 'joined')]: 1,
  };
  if (!spells[0]) return counts;
  counts[nameOf(spells[0].from, 'firstPayments')] = Number(signedUp);
  counts[nameOf(cohort, 'paid')] = 1;
  const turns = spells.flatMap(({ from, until }) => [from, until ?? from].map(monthOf));
  let was = 0;
  for (const month of [...new Set(turns)].sort()) {
    const is = Number(
      spells.some(({ from, until }) => monthOf(from) <= month && (!until || monthOf(until) > month)),
    );
    counts[nameOf(cohort, 'paying', month)] = is - was;
    was = is;
  }
  return counts;
}

/** A row for each of these months in which somebody joined. */
export function cohortsOver(counts: Counts, first: string, last: string): Cohort[] {
  return monthsBetween(first, last).flatMap((month) => {
    const count = (...what: string[]): number => counts[nameOf(month, ...what)] ?? 0;
    let sum = 0;
    const paying = monthsBetween(month, last).map((later) => (sum += count('paying', later)));
    const joined = count('joined');
    return joined > 0 ? { month, joined, paid: count('paid'), paying: paying.slice(1) } : [];
  });
}
