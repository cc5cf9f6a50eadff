import type { Terms } from './order.ts';

/** How an order's seats are filled. */
export interface Places extends Pick<Terms, 'seats' | 'sessions' | 'sharing'> {
  /** Taken, or kept for somebody who is invited. */
  placed: number;
  /** The sessions left on each empty seat that somebody has used. Every other empty seat has all of its own. */
  spare: number[];
}

export function freeSeats({ seats, placed }: Pick<Places, 'seats' | 'placed'>): number {
  return seats - placed;
}

function sessionsASeat({ sessions, sharing }: Places): number {
  return sharing === 'each' ? sessions : 0;
}

/** Fills the empty seat that has the most sessions left, and gives how many that is. There must be one. */
export function fillSeat<Order extends Places>(order: Order): { order: Order; sessions: number } {
  const placed = order.placed + 1;
  if (freeSeats(order) > order.spare.length)
    return { order: { ...order, placed }, sessions: sessionsASeat(order) };
  const [sessions = 0, ...spare] = order.spare.toSorted((a, b) => b - a);
  return { order: { ...order, placed, spare }, sessions };
}

/** Sessions belong to the seat, so its next holder gets only what is left. */
export function emptySeat<Order extends Places>(order: Order, sessionsLeft: number): Order {
  const spare = sessionsLeft < sessionsASeat(order) ? [...order.spare, sessionsLeft] : order.spare;
  return { ...order, placed: order.placed - 1, spare };
}
