import { map, type MapStore } from 'nanostores';
import { ERROR_STATUS, type ApiError } from '#domain/errors.ts';
import { keepBoth, type JournalPart, type Parts } from '#domain/journal/parts.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import { draftsOf, setDraft } from './drafts.ts';

const PAUSE = 1000;
const RETRY = 5000;

interface State {
  parts: Parts;
  status: 'saved' | 'saving' | 'waiting' | 'refused' | 'conflict';
  problem?: string;
}

export interface Autosave {
  $state: MapStore<State>;
  write(part: JournalPart, text: string): void;
  save(): Promise<void>;
  /** Ends a conflict by joining this tab's text to the other's. */
  keepBoth(): Promise<void>;
  /** Gives up whatever is unsaved. */
  abandon(): void;
  /** Starts work, and returns a function that makes one last save and stops. */
  start(): () => void;
}

/** Each keystroke goes to this device's storage at once, and to the server after a pause, one save at a time. */
export function createAutosave(
  memberId: string,
  entry: { date: string; parts: Parts; revision: number },
): Autosave {
  const { date } = entry;
  const recovered = draftsOf(memberId).get()?.[date];
  const writer = { id: crypto.randomUUID(), sequence: 0 };
  const $state = map<State>({
    parts: recovered?.parts ?? entry.parts,
    status: recovered ? 'saving' : 'saved',
  });
  let baseRevision = recovered?.baseRevision ?? entry.revision;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  let running = false;

  function saveAfter(delay: number): void {
    clearTimeout(timer);
    if (running) timer = setTimeout(() => void save(), delay);
  }

  function edit(parts: Parts, status: State['status']): void {
    $state.set({ parts, status });
    setDraft(memberId, date, { parts, baseRevision, writerId: writer.id });
    saveAfter(PAUSE);
  }

  /** Another tab's draft is not ours to remove. */
  function forgetDraft(): void {
    const writerId = draftsOf(memberId).get()?.[date]?.writerId;
    if (writerId === writer.id || writerId === recovered?.writerId) setDraft(memberId, date, undefined);
  }

  async function send(): Promise<void> {
    const { parts, status } = $state.get();
    if (status === 'saved' || status === 'conflict') return;
    writer.sequence++;
    try {
      const body = { parts, baseRevision, writer, continues: recovered?.writerId };
      baseRevision = (await api('PUT /api/journal/entries/{date}', { params: { date }, body })).revision;
      void changed('journal-search');
      if ($state.get().parts !== parts) return;
      $state.set({ parts, status: 'saved' });
      forgetDraft();
    } catch (error) {
      const { code, message } = error as ApiError;
      const failure = code === 'conflict' ? code : ERROR_STATUS[code] < 500 ? 'refused' : 'waiting';
      $state.set({ parts: $state.get().parts, status: failure, problem: message });
      if (failure === 'waiting') saveAfter(RETRY);
    }
  }

  function save(): Promise<void> {
    return (turn = turn.then(send));
  }

  return {
    $state,
    save,
    write(part, text) {
      const { parts, status } = $state.get();
      edit({ ...parts, [part]: text }, status === 'conflict' || status === 'waiting' ? status : 'saving');
    },
    async keepBoth() {
      const theirs = await api('GET /api/journal/entry', { query: { date } });
      baseRevision = theirs.revision;
      edit(keepBoth(theirs.parts, $state.get().parts), 'saving');
      await save();
    },
    abandon() {
      $state.setKey('status', 'saved');
      forgetDraft();
    },
    start() {
      running = true;
      saveAfter(0);
      return () => {
        running = false;
        clearTimeout(timer);
        void save();
      };
    },
  };
}
