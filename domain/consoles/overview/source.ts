import { IMPORTED, plainSource, UNTAGGED } from '#domain/sales/leads/origin.ts';
import { after, DAY } from '#domain/time/durations.ts';

interface Arrival {
  source: string;
  createdAt: Date;
}

/**
 * Where a member first came from, of all that their sign-up and their leads say, or null if none says.
 * A form that they sent more than a day after joining tells only how they came back.
 */
export function sourceOf(signUp: Arrival, leads: Arrival[]): string | null {
  const known = [signUp, ...leads.filter(({ createdAt }) => createdAt <= after(signUp.createdAt, DAY))]
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
    .map(({ source }) => plainSource(source)?.replace(/^www\./, ''))
    .find((source) => source && source !== UNTAGGED && source !== IMPORTED);
  return known ?? null;
}
