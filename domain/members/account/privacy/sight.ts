import type { Consents } from '../preferences.ts';

export const VIEWERS = ['admin', 'coach', 'builtInCoach', 'model'] as const;
export type Viewer = (typeof VIEWERS)[number];

export const DATA_KINDS = [
  /** Profile, plan and last activity. */
  'profile',
  /** Onboarding, outcomes, brand score, practice completion, courses with their answers, sent forms, and the work-style assessments. */
  'progress',
  /** What the member writes for themselves: journal entries and practice responses. */
  'writing',
  /** Polar, check-ins and Health Habits. */
  'health',
  'assistantChats',
] as const;
export type DataKind = (typeof DATA_KINDS)[number];

export type Sight =
  'all' | 'none' | 'completion-only' | 'shared-entries' | 'first-name-and-plan' | 'current-conversation';

/** A consent's name in a cell means `all` while the member gives it, and `none` otherwise. */
const TABLE: Record<DataKind, Record<Viewer, Sight | keyof Consents>> = {
  profile: { admin: 'all', coach: 'all', builtInCoach: 'all', model: 'first-name-and-plan' },
  progress: { admin: 'completion-only', coach: 'all', builtInCoach: 'all', model: 'modelSeesProgress' },
  writing: { admin: 'none', coach: 'shared-entries', builtInCoach: 'all', model: 'modelSeesJournal' },
  health: { admin: 'none', coach: 'coachSeesHealth', builtInCoach: 'all', model: 'modelSeesHealth' },
  assistantChats: { admin: 'none', coach: 'none', builtInCoach: 'all', model: 'current-conversation' },
};

/**
 * How much of one kind of a member's data somebody else may see. Everything that shows or sends it asks here,
 * with the consents as they are stored now, so that withdrawing one takes effect at once.
 */
export function sightOf(viewer: Viewer, kind: DataKind, consents: Consents): Sight {
  const cell = TABLE[kind][viewer];
  if (!isConsent(cell, consents)) return cell;
  return consents[cell] ? 'all' : 'none';
}

function isConsent(cell: string, consents: Consents): cell is keyof Consents {
  return cell in consents;
}

/** Whether something that a member shared at this moment is open to the coach whom they have now. */
export function reachesCoach({ coachSince }: { coachSince: Date | null }, sharedAt: Date): boolean {
  return coachSince === null || sharedAt >= coachSince;
}
