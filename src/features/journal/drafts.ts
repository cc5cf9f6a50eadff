import type { Parts } from '#domain/journal/parts.ts';
import { stored, type Stored } from '#lib/storage.ts';

export interface Draft {
  parts: Parts;
  baseRevision: number;
  writerId: string;
}

/** By date, the text that has not reached the server yet. It is removed as soon as it has. */
export function draftsOf(memberId: string): Stored<Record<string, Draft>> {
  return stored('localStorage', `journal.${memberId}`);
}

export function setDraft(memberId: string, date: string, draft: Draft | undefined): void {
  const others = Object.entries(draftsOf(memberId).get() ?? {}).filter(([other]) => other !== date);
  const all = draft ? [...others, [date, draft] as const] : others;
  draftsOf(memberId).set(all.length > 0 ? Object.fromEntries(all) : undefined);
}
