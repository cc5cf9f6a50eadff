/** Text that has not reached the server. Each field or editor has a key of its own, so no tab overwrites another. */
export interface Draft<Value = unknown> {
  /** Empty for a visitor. */
  ownerId: string;
  /** What it is a draft of, such as `journal.2026-06-10`. */
  name: string;
  label: string;
  /** Where it was written. */
  href: string;
  at: number;
  value: Value;
}

export const DRAFT_KEY = 'kokoro.draft.';

/** Who is typing. The session sets it, so that a public page can keep drafts without loading the session. */
export const typist = { id: '' };

/** Every draft on this device with its key, the oldest first. */
export function keptDrafts(): (Draft & { key: string })[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(DRAFT_KEY))
      .map(([key, json]) => ({ ...(JSON.parse(json) as Draft), key }))
      .sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}
