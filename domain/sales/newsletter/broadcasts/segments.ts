/** Each holds only people with a confirmed opt-in. */
const GENERAL: Record<string, string> = {
  everyone: 'Everyone',
  leads: 'Leads who are not members',
  'hot-leads': 'Hot and qualified leads',
  members: 'All members',
  trialing: 'Members on trial',
  active: 'Active members',
  lapsed: 'Members with no plan now',
};

const PREFIX = 'plan:';

/** Firestore takes a query of up to 30 alternatives, and this many rules make at most 18. */
export const MOST_RULES = 8;

export function isGeneral(segment: string): boolean {
  return Object.hasOwn(GENERAL, segment);
}

/** Their labels, by id. A plan's segment has the plan's id, after a prefix if a general one has it too. */
export function segmentsFor(plans: { id: string; name: string }[]): Record<string, string> {
  const byPlan = plans.map(
    ({ id, name }) => [isGeneral(id) ? PREFIX + id : id, `Active members on ${name}`] as const,
  );
  return { ...GENERAL, ...Object.fromEntries(byPlan) };
}

export function planOfSegment(segment: string): string {
  return segment.replace(PREFIX, '');
}
