import { atom } from 'nanostores';
import { ERROR_STATUS, type ApiError } from '#domain/errors.ts';
import { toast } from '#ui/toasts.tsx';
import { api } from '../api/api.ts';
import { reload } from '../api/query-client.ts';
import { DRAFT_KEY, typist, type Draft } from '../drafts/kept.ts';
import { noteChange, sentWrites, WAITING, waitingWrites, type Write } from './writes.ts';

const RETRY = 10_000;
const SENT_KEPT = 50;

/** Why the writes that are waiting have not gone. */
export const $holdUp = atom<ApiError | undefined>(undefined);

/** The keys of those that were made in this tab, with a connection, and have not had to wait. */
const fresh = new Set<string>();
let retry: ReturnType<typeof setTimeout> | undefined;

function send({ endpoint, late, ...input }: Write, isLate: boolean): Promise<unknown> {
  const body = { ...input.body, ...(isLate && late) };
  return (api as (endpoint: string, input: object) => Promise<unknown>)(endpoint, { ...input, body });
}

/** What a member did while they had access is kept for when they have it again. */
function canWait({ code }: ApiError, isLate: boolean): boolean {
  if (code === 'plan_required') return isLate;
  return !(ERROR_STATUS[code] < 500) || code === 'unauthenticated' || code === 'rate_limited';
}

async function refuse(
  key: string,
  { value: { typed }, ...draft }: Draft<Write>,
  error: Error,
): Promise<void> {
  toast(
    'error',
    'That was not saved',
    `${draft.label}. ${error.message}${typed ? ' Your text is kept.' : ''}`,
  );
  await reload();
  if (typed && draft.ownerId === typist.id) localStorage.setItem(key, JSON.stringify({ ...draft, ...typed }));
  else localStorage.removeItem(key);
}

/** Sends them in order, from one tab at a time, and tries again while the server is away. */
export function sendWaiting(): Promise<void> {
  return navigator.locks.request(`kokoro.sending.${WAITING}`, async () => {
    clearTimeout(retry);
    for (let next = waitingWrites()[0]; next; next = waitingWrites()[0]) {
      const { key, ...draft } = next;
      const { value: write, ownerId } = draft;
      const isLate = !fresh.delete(key);
      try {
        await send(write, isLate);
        if (ownerId === typist.id)
          sentWrites.set([...(sentWrites.get() ?? []), { write, ownerId, at: Date.now() }].slice(-SENT_KEPT));
        localStorage.removeItem(key);
      } catch (thrown) {
        const error = thrown as ApiError;
        if (canWait(error, isLate)) {
          fresh.clear();
          if (error.code !== 'plan_required') retry = setTimeout(() => void sendWaiting(), RETRY);
          return $holdUp.set(error);
        }
        await refuse(key, draft, error);
      }
      noteChange();
    }
    $holdUp.set(undefined);
  });
}

/** Keeps a write on this device, shows it at once, and sends it as soon as it can go. `label` and `href` name it in lists. */
export function queue(write: Write, label: string, href: string): void {
  const key = DRAFT_KEY + crypto.randomUUID();
  const at = Math.max(Date.now(), (waitingWrites().at(-1)?.at ?? 0) + 1);
  const draft: Draft<Write> = { ownerId: typist.id, name: WAITING, label, href, at, value: write };
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // Storage that is full or blocked cannot hold it, so it has one chance.
    return void send(write, false).catch((error: Error) =>
      toast('error', 'That was not saved', error.message),
    );
  }
  fresh.add(key);
  noteChange();
  void sendWaiting();
}
