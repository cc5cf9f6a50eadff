import * as z from 'zod';

/** Session credits that came together, with a purchase, a seat or a gift. */
export const lotSchema = z.object({
  /** A member, or a company whose people share it. */
  holderId: z.string(),
  name: z.string(),
  /** With null, they pay for any type of session that takes a credit. */
  sessionType: z.string().nullable(),
  total: z.int(),
  /** After a refund it can be more than `total`. */
  used: z.int(),
  /** Taken back by hand. It is apart from `total`, which follows whatever the lot came with. */
  withheld: z.int().optional(),
  /** What the lot's entries add up to. */
  balance: z.int(),
  /** A session that they pay for must begin by then. */
  expiresAt: z.date().nullable(),
});
export type Lot = z.output<typeof lotSchema>;

export const ENTRY_KINDS = ['bought', 'given', 'used', 'returned', 'expired', 'withdrawn'] as const;

interface Entry {
  kind: (typeof ENTRY_KINDS)[number];
  change: number;
}

export interface Move {
  lot: Lot;
  entries: Entry[];
}

function hasExpired({ expiresAt }: Pick<Lot, 'expiresAt'>, at: Date): boolean {
  return expiresAt !== null && expiresAt <= at;
}

/** It goes by the clock, so nothing waits for the entry that records an expiry. */
export function creditsLeft(lot: Pick<Lot, 'total' | 'used' | 'withheld' | 'expiresAt'>, now: Date): number {
  return hasExpired(lot, now) ? 0 : Math.max(0, lot.total - lot.used - (lot.withheld ?? 0));
}

/** Makes these entries, and one more if they leave the balance other than what is really left. */
function enter(lot: Lot, entries: Entry[], now: Date, rise: Entry['kind'] = 'given'): Move {
  const balance = creditsLeft(lot, now);
  const change = balance - entries.reduce((sum, entry) => sum + entry.change, lot.balance);
  const fall = hasExpired(lot, now) ? 'expired' : 'withdrawn';
  const rest: Entry[] = change === 0 ? [] : [{ kind: change > 0 ? rise : fall, change }];
  return { lot: { ...lot, balance }, entries: [...entries, ...rest] };
}

/** A new lot, a larger or smaller one, a later expiry, or just the passing of time. */
export function resize(
  before: Lot | undefined,
  wanted: Omit<Lot, 'used' | 'balance'>,
  kind: 'bought' | 'given',
  now: Date,
): Move {
  const withheld = before?.withheld ? { withheld: before.withheld } : {};
  return enter(
    { ...wanted, ...withheld, used: before?.used ?? 0, balance: before?.balance ?? 0 },
    [],
    now,
    kind,
  );
}

export function withhold(lot: Lot, count: number, now: Date): Move {
  return enter({ ...lot, withheld: (lot.withheld ?? 0) + count }, [], now);
}

export function use(lot: Lot, now: Date): Move {
  return enter({ ...lot, used: lot.used + 1 }, [{ kind: 'used', change: -1 }], now);
}

/** One that comes back to a lot that has expired, or been refunded, goes again at once. */
export function giveBack(lot: Lot, now: Date): Move {
  return enter({ ...lot, used: lot.used - 1 }, [{ kind: 'returned', change: 1 }], now);
}

/** The lot to pay for a session from: one kept for its type before a general one, and then the first to expire. */
export function chooseLot<One extends Lot>(
  lots: One[],
  { sessionType, start }: { sessionType: string; start: Date },
  now: Date,
): One | undefined {
  const lasts = ({ expiresAt }: Lot): number => expiresAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return lots
    .filter((lot) => creditsLeft(lot, now) > 0 && !hasExpired(lot, start))
    .filter((lot) => (lot.sessionType ?? sessionType) === sessionType)
    .sort((a, b) => Number(!a.sessionType) - Number(!b.sessionType) || lasts(a) - lasts(b))[0];
}
