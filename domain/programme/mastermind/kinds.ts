import type { Benefit } from '#domain/members/billing/benefits.ts';

export const GROUP_KINDS = {
  executive: { label: 'Executive', needs: 'executiveMastermind' },
  wealth: { label: 'Wealth Builder', needs: 'wealthMastermind' },
} as const satisfies Record<string, { label: string; needs: Benefit }>;

export type GroupKind = keyof typeof GROUP_KINDS;

export const GROUP_LEVELS = ['Beginner', 'Intermediate', 'Advanced'] as const;
