import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import type { Body, Input } from '../api/types.ts';
import type { Typed } from '../drafts/field-draft.ts';
import { keptDrafts, typist, type Draft } from '../drafts/kept.ts';
import { stored } from '../storage.ts';

/** The routes whose requests can wait on the device. Each is safe to repeat, and names its own date. */
type Patient =
  | 'PATCH /api/practice/days/{date}/activities/{id}'
  | 'PUT /api/check-ins/{date}'
  | 'POST /api/journal/entries/{date}/lines'
  | 'PUT /api/coaching/actions/{id}'
  | 'PUT /api/ai-coach/plan/ticks';

export type Write = {
  [Key in Patient]: Input<Key> & {
    endpoint: Key;
    /** Added to the body if it could not go at once. */
    late?: Partial<Body<Key>>;
    /** The field's draft that it turns back into if it is refused, so that no text is lost. */
    typed?: { name: string; value: Typed };
  };
}[Patient];

/** They are kept as drafts of this name, and so belong to their writer and are asked about at signing out. */
export const WAITING = 'outbox';

export function waitingWrites(): (Draft<Write> & { key: string })[] {
  return keptDrafts().filter(({ name, ownerId }) => name === WAITING && ownerId === typist.id) as [];
}

/** A copy of the day that this device keeps may be older than these. */
export const sentWrites = stored<{ write: Write; ownerId: string; at: number }[]>('localStorage', 'sent');

/** Changes whenever a write is kept, sent or refused, here or in another tab. */
const $turn = atom(0);

export function noteChange(): void {
  $turn.set($turn.get() + 1);
}

if (!import.meta.env.SSR) addEventListener('storage', noteChange);

/** What to show on top of a reply, oldest first: the writes that are waiting, after any sent since it was read. */
export function useWrites(readAt = Infinity): Write[] {
  useStore($turn);
  const sent = (sentWrites.get() ?? []).filter(({ ownerId, at }) => ownerId === typist.id && at > readAt);
  return [...sent.map(({ write }) => write), ...waitingWrites().map(({ value }) => value)];
}
