import { map, type MapStore } from 'nanostores';
import type { Outline } from '#domain/course-builder/outline.ts';
import { ERROR_STATUS, type ApiError } from '#domain/errors.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import { stored } from '#lib/storage.ts';

const PAUSE = 1000;
const RETRY = 5000;

interface State {
  outline: Outline;
  status: 'saved' | 'saving' | 'waiting' | 'refused' | 'conflict';
  problem?: string;
}

export interface Autosave {
  $state: MapStore<State>;
  edit: (change: Partial<Outline>) => void;
  save: () => Promise<void>;
  /** Gives up whatever is unsaved. */
  abandon: () => void;
  /** Starts work, and returns a function that makes one last save and stops. */
  start: () => () => void;
}

/** Each edit goes to this device's storage at once, and to the server after a pause, one save at a time. */
export function createAutosave(id: string, opened: { outline: Outline; revision: number }): Autosave {
  const unsent = stored<{ outline: Outline; baseRevision: number; writerId: string }>(
    'localStorage',
    `courseDraft.${id}`,
  );
  const recovered = unsent.get();
  const writer = { id: crypto.randomUUID(), sequence: 0 };
  const $state = map<State>({
    outline: recovered?.outline ?? opened.outline,
    status: recovered ? 'saving' : 'saved',
  });
  let baseRevision = recovered?.baseRevision ?? opened.revision;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  let running = false;

  function saveAfter(delay: number): void {
    clearTimeout(timer);
    if (running) timer = setTimeout(() => void save(), delay);
  }

  function settle(): void {
    $state.setKey('status', 'saved');
    // Another tab's unsent work is not ours to remove.
    if ([writer.id, recovered?.writerId].includes(unsent.get()?.writerId)) unsent.set(undefined);
  }

  async function send(): Promise<void> {
    const { outline, status } = $state.get();
    if (status === 'saved' || status === 'conflict') return;
    writer.sequence++;
    try {
      const body = { outline, baseRevision, writer, continues: recovered?.writerId };
      baseRevision = (await api('PUT /api/course-drafts/{id}', { params: { id }, body })).revision;
      void changed('course-drafts');
      if ($state.get().outline === outline) settle();
    } catch (error) {
      const { code, message } = error as ApiError;
      const failure = code === 'conflict' ? code : ERROR_STATUS[code] < 500 ? 'refused' : 'waiting';
      $state.set({ ...$state.get(), status: failure, problem: message });
      if (failure === 'waiting') saveAfter(RETRY);
    }
  }

  function save(): Promise<void> {
    return (turn = turn.then(send));
  }

  return {
    $state,
    save,
    abandon: settle,
    edit(change) {
      const { status, ...state } = $state.get();
      const outline = { ...state.outline, ...change };
      $state.set({ ...state, outline, status: status === 'saved' ? 'saving' : status });
      unsent.set({ outline, baseRevision, writerId: writer.id });
      saveAfter(PAUSE);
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
