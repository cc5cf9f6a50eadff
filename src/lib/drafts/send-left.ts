import { ERROR_STATUS, type ApiError } from '#domain/errors.ts';
import { leftDrafts, type LeftDraft } from './hold.ts';

export const RETRY = 5000;

/** What this device keeps of something that saves itself, until the server has it. */
export interface Unsent<Content> {
  content: Content;
  /** What it was at `baseRevision`. */
  base: Content;
  baseRevision: number;
  writerId: string;
}

/** What lets the server tell this tab's earlier saves from another tab's. */
interface Lineage {
  baseRevision: number;
  writer: { id: string; sequence: number };
  continues?: string;
}

/** How one kind of writing is saved. Its drafts are named `KIND.ID`. */
export interface Saver<Content> {
  kind: string;
  describe: (id: string) => { label: string; href: string };
  /** Gives the new revision. */
  put: (id: string, body: Content & Lineage) => Promise<number>;
  /** Fetches the latest, and joins `mine` to it. Without this, a conflict waits for the member. */
  join?: (id: string, mine: Content, base: Content) => Promise<Omit<Unsent<Content>, 'writerId'>>;
}

export function failureOf(error: unknown): 'conflict' | 'refused' | 'waiting' {
  const { code } = error as ApiError;
  return code === 'conflict' ? code : ERROR_STATUS[code] < 500 ? 'refused' : 'waiting';
}

async function send<Content>(
  { put, join }: Saver<Content>,
  id: string,
  unsent: Unsent<Content>,
): Promise<void> {
  const writer = { id: crypto.randomUUID(), sequence: 0 };
  try {
    await put(id, {
      ...unsent.content,
      baseRevision: unsent.baseRevision,
      writer,
      continues: unsent.writerId,
    });
  } catch (error) {
    if (!join || failureOf(error) !== 'conflict') throw error;
    const { content, baseRevision } = await join(id, unsent.content, unsent.base);
    await put(id, { ...content, baseRevision, writer });
  }
}

const retries = new Map<string, ReturnType<typeof setTimeout>>();

/** Sends what closed editors left on this device, and tries again while the server is away. Gives what is still left. */
export function sendLeft<Content>(
  saver: Saver<Content>,
): Promise<(LeftDraft<Unsent<Content>> & { id: string })[]> {
  const { kind } = saver;
  const again = (): void => void sendLeft(saver);
  return navigator.locks.request(`kokoro.sending.${kind}`, async () => {
    const left = [];
    for (const draft of await leftDrafts<Unsent<Content>>((name) => name.startsWith(`${kind}.`), again)) {
      const id = draft.name.slice(kind.length + 1);
      try {
        await send(saver, id, draft.value);
        draft.forget();
      } catch (error) {
        left.push({ ...draft, id });
        if (failureOf(error) !== 'waiting') continue;
        clearTimeout(retries.get(kind));
        retries.set(kind, setTimeout(again, RETRY));
      }
    }
    return left;
  });
}
