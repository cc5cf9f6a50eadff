/** Who could read a post on the old site, which decides whether it may be published with the rest. */
export const STANDINGS = ['public', 'scheduled', 'unsure', 'draft', 'private', 'password', 'paid'] as const;

export type Standing = (typeof STANDINGS)[number];

/** Why each of the others waits for the owner. */
export const HELD_BECAUSE: Partial<Record<Standing, string>> = {
  unsure: 'Your old site had members or a password, and its export does not say who could read this.',
  draft: 'This was a draft on your old site.',
  private: 'This was private on your old site.',
  password: 'This was behind a password on your old site.',
  paid: 'Some or all of this was for subscribers only on your old site.',
};

/** The rest are published only one at a time, by somebody who has opened them. */
export function mayGoTogether(standing: Standing): boolean {
  return standing === 'public' || standing === 'scheduled' || standing === 'unsure';
}

export function isNewlyHeld(was: Standing, now: Standing): boolean {
  return mayGoTogether(was) && !mayGoTogether(now);
}
