import { localDate } from '#domain/time/calendar.ts';

export const SESSION_KINDS = ['coaching', 'brand'] as const;

export interface Counted {
  kind: string;
  status: 'booked' | 'cancelled';
  start: Date;
  lotId?: string | null;
  isSpent?: boolean;
}

/** A cancelled session counts only if it was cancelled late. */
function counts({ status, isSpent = false }: Counted): boolean {
  return status === 'booked' || isSpent;
}

/** A coaching session counts in the calendar month in which it takes place, unless a credit paid for it. */
export function usedInMonth(sessions: Counted[], moment: Date, timeZone: string): number {
  const monthOf = (of: Date): string => localDate(of, timeZone).slice(0, 7);
  return sessions.filter(
    (one) => one.kind === 'coaching' && counts(one) && !one.lotId && monthOf(one.start) === monthOf(moment),
  ).length;
}

/** The brand strategy session is included once. */
export function hasBrandSession(sessions: Counted[]): boolean {
  return sessions.some((one) => one.kind === 'brand' && counts(one));
}
