import { findPlan, type Pricing } from './plans.ts';

interface Bought {
  kind: 'membership' | 'offer' | 'company';
  /** For a membership, its plan's id, or nothing if that is not known. */
  item: string;
  /** What an offer was called. */
  name: string;
}

export const COMPANY_SEATS = 'Company seats';

/** What the lists of payments and the books call the thing that was paid for. */
export function paidFor({ kind, item, name }: Bought, pricing: Pricing): string {
  if (kind === 'membership') return item ? findPlan(pricing, item).name : 'Membership';
  return kind === 'offer' ? name : COMPANY_SEATS;
}
