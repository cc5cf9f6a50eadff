import { allOf, plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import type { PolarRefusal } from '#providers/polar/refusal.ts';
import type { HistoryEntry, Link } from './collections.ts';

const KEPT = 20;

type Outcome = Pick<HistoryEntry, 'sync_status' | 'problem'>;

const PROBLEMS: Record<PolarRefusal['reason'], string> = {
  unauthorised: 'Polar no longer accepts this connection. Please reconnect.',
  'consent-needed': 'Polar needs you to accept its latest terms. Sign in to Polar Flow, then try again.',
  'rate-limited': 'Polar has asked us to slow down. We will try again by ourselves.',
  unavailable: 'Polar is not answering. Please try again later.',
};

export function failure({ reason }: PolarRefusal): Outcome {
  return { sync_status: 'failed', problem: PROBLEMS[reason] };
}

export function arrival(failedDates: string[]): Outcome {
  if (failedDates.length === 0) return { sync_status: 'success', problem: null };
  const missed =
    failedDates.length > 3
      ? plural(failedDates.length, 'day')
      : allOf(failedDates.toSorted().map((date) => formatDate(date)));
  return { sync_status: 'partial', problem: `Polar could not send everything for ${missed}.` };
}

export function withEntry({ history }: Link, entry: HistoryEntry): HistoryEntry[] {
  return [entry, ...history].slice(0, KEPT);
}
