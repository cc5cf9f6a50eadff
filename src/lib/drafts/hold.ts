import { DAY } from '#domain/time/durations.ts';
import { DRAFT_KEY, keptDrafts, typist, type Draft } from './kept.ts';

export interface Hold<Value> {
  /** `undefined` forgets it. */
  keep: (value: Value | undefined, label?: string) => void;
  /** Leaves whatever is kept for the next field, editor or tab to find. */
  release: () => void;
}

export type LeftDraft<Value> = Draft<Value> & { forget: () => void };

/** By key, whether each of this tab's drafts is still held. Another tab shows that by a Web Lock, which dies with it. */
const heldHere = new Map<string, boolean>();
/** Another tab's drafts, whose locks this one is waiting for. */
const awaited = new Set<string>();
/** Those that the browser's storage refused, being full or blocked. */
const unkept = new Set<string>();

function write(key: string, draft: Draft | undefined): void {
  unkept.delete(key);
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    if (draft) unkept.add(key);
  }
  onbeforeunload = unkept.size > 0 ? (event) => event.preventDefault() : null;
}

export function holdDraft<Value>(name: string, href = location.pathname + location.search): Hold<Value> {
  const key = DRAFT_KEY + crypto.randomUUID();
  const ownerId = typist.id;
  let unlock = (): void => undefined;
  const released = new Promise<void>((resolve) => (unlock = resolve));
  return {
    keep(value, label = '') {
      // What is still on screen at a sign-out must not be put back.
      if (ownerId && ownerId !== typist.id) return;
      if (value !== undefined && !heldHere.has(key)) {
        heldHere.set(key, true);
        void navigator.locks.request(key, () => released);
      }
      write(key, value === undefined ? undefined : { ownerId, name, label, href, at: Date.now(), value });
    },
    release() {
      heldHere.set(key, false);
      unlock();
    },
  };
}

/**
 * The typist's drafts that nothing holds any longer. A visitor never signs out, so theirs last for a day.
 * `onceMoreAreLeft` is called when another tab lets one go, as a closed tab does a moment after this one is shown.
 */
export async function leftDrafts<Value>(
  isWanted: (name: string) => boolean,
  onceMoreAreLeft?: () => void,
): Promise<LeftDraft<Value>[]> {
  for (const { key, ownerId, at } of keptDrafts())
    if (!ownerId && at < Date.now() - DAY) write(key, undefined);
  const wanted = (): (Draft & { key: string })[] =>
    keptDrafts().filter(({ ownerId, name }) => ownerId === typist.id && isWanted(name));
  if (wanted().length === 0) return [];
  const { held = [] } = await navigator.locks.query();
  const isHeldElsewhere = (key: string): boolean =>
    !heldHere.has(key) && held.some(({ name }) => name === key);
  for (const { key } of wanted())
    if (onceMoreAreLeft && isHeldElsewhere(key) && !awaited.has(key)) {
      awaited.add(key);
      void navigator.locks.request(key, () => undefined).then(onceMoreAreLeft);
    }
  return wanted()
    .filter(({ key }) => !heldHere.get(key) && !isHeldElsewhere(key))
    .map(({ key, ...draft }) => ({ ...(draft as Draft<Value>), forget: () => write(key, undefined) }));
}
