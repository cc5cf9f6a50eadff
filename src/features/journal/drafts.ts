import type { Parts } from '#domain/journal/parts.ts';
import type { Unsent } from '#lib/autosave.ts';
import { stored, type Stored } from '#lib/storage.ts';

type Draft = Unsent<{ parts: Parts }>;

/** By date, the text that has not reached the server yet. It is removed as soon as it has. */
export function draftsOf(memberId: string): Stored<Record<string, Draft>> {
  return stored('localStorage', `journal.${memberId}`);
}

export function draftOn(memberId: string, date: string): Stored<Draft> {
  const drafts = draftsOf(memberId);
  return {
    get: () => drafts.get()?.[date],
    set(draft) {
      const others = Object.entries(drafts.get() ?? {}).filter(([other]) => other !== date);
      const all = draft ? [...others, [date, draft] as const] : others;
      drafts.set(all.length > 0 ? Object.fromEntries(all) : undefined);
    },
  };
}
