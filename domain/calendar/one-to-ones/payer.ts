import { chooseLot, type Lot } from '#domain/members/credits/lot.ts';
import { hasBrandSession, usedInMonth, type Counted } from './allowance.ts';
import type { SessionType } from './session-types.ts';

/** What a member has to pay for a session with. */
export interface Means<One extends Lot> {
  /** The sessions a month that their plan gives. */
  allowance: number;
  /** On trial, the plan pays for nothing until staff have said yes. */
  isApproved: boolean;
  sessions: Counted[];
  lots: One[];
  /** The ids of the types on offer. A credit for one that has gone becomes a credit for any. */
  typeIds: string[];
  timeZone: string;
}

type Type = Pick<SessionType, 'id' | 'credit'>;

/** The lots that can pay for this type, each under the type that it now counts for. */
export function lotsFor<One extends Lot>(type: Type, { lots, typeIds }: Means<One>): (One & { as: One })[] {
  return lots
    .map((lot) => ({
      ...lot,
      sessionType: typeIds.find((id) => id === lot.sessionType) ?? null,
      as: lot,
    }))
    .filter(({ sessionType }) => (sessionType === null ? type.credit : sessionType === type.id));
}

export function planHasRoom(type: Type, start: Date, means: Means<Lot>): boolean {
  if (type.id === 'brand') return !hasBrandSession(means.sessions);
  return type.credit && usedInMonth(means.sessions, start, means.timeZone) < means.allowance;
}

/** The plan while that month has a session left, since those do not carry over, and then a credit. */
export function choosePayer<One extends Lot>(
  type: Type,
  start: Date,
  means: Means<One>,
  now: Date,
): 'plan' | One | undefined {
  if (means.isApproved && planHasRoom(type, start, means)) return 'plan';
  return chooseLot(lotsFor(type, means), { sessionType: type.id, start }, now)?.as;
}
