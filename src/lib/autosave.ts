import { map, type MapStore } from 'nanostores';
import { ERROR_STATUS, type ApiError } from '#domain/errors.ts';
import type { Stored } from './storage.ts';

const PAUSE = 1000;
const RETRY = 5000;

export type SaveStatus = 'saved' | 'saving' | 'waiting' | 'refused' | 'conflict';

/** What this device keeps until the server has it. */
export type Unsent<Content> = Content & { baseRevision: number; writerId: string };

/** What lets the server tell this tab's earlier saves from another tab's. */
interface Lineage {
  baseRevision: number;
  writer: { id: string; sequence: number };
  continues: string | undefined;
}

interface Source<Content> {
  opened: Content;
  revision: number;
  unsent: Stored<Unsent<Content>>;
  /** Gives the new revision. */
  put: (body: Content & Lineage) => Promise<number>;
}

export interface Autosave<Content> {
  $state: MapStore<{ content: Content; status: SaveStatus; problem?: string }>;
  edit: (change: (content: Content) => Content) => void;
  save: () => Promise<void>;
  /** Ends a conflict, by saving what `join` makes of this tab's content on top of the other's revision. */
  resolve: (revision: number, join: (mine: Content) => Content) => Promise<void>;
  /** Gives up whatever is unsaved. */
  abandon: () => void;
  /** Starts work, and returns a function that makes one last save and stops. */
  start: () => () => void;
}

export function saveNote(status: SaveStatus): string {
  return status === 'saved' ? 'Saved' : status === 'saving' ? 'Saving...' : 'Not saved';
}

/** Each edit goes to this device's storage at once, and to the server after a pause, one save at a time. */
export function createAutosave<Content extends object>({
  opened,
  revision,
  unsent,
  put,
}: Source<Content>): Autosave<Content> {
  const { baseRevision: recoveredRevision, writerId: continues, ...recovered } = unsent.get() ?? {};
  const writer = { id: crypto.randomUUID(), sequence: 0 };
  const $state: Autosave<Content>['$state'] = map({
    content: { ...opened, ...recovered },
    status: continues ? 'saving' : 'saved',
  });
  let baseRevision = recoveredRevision ?? revision;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();
  let running = false;

  function saveAfter(delay: number): void {
    clearTimeout(timer);
    if (running) timer = setTimeout(() => void save(), delay);
  }

  function edit(change: (content: Content) => Content): void {
    const { status, problem } = $state.get();
    const content = change($state.get().content);
    $state.set({ content, problem, status: status === 'saved' ? 'saving' : status });
    unsent.set({ ...content, baseRevision, writerId: writer.id });
    saveAfter(PAUSE);
  }

  function settle(): void {
    $state.set({ content: $state.get().content, status: 'saved' });
    // Another tab's unsent work is not ours to remove.
    if ([writer.id, continues].includes(unsent.get()?.writerId)) unsent.set(undefined);
  }

  async function send(): Promise<void> {
    const { content, status } = $state.get();
    if (status === 'saved' || status === 'conflict') return;
    writer.sequence++;
    try {
      baseRevision = await put({ ...content, baseRevision, writer, continues });
      if ($state.get().content === content) settle();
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
    edit,
    save,
    abandon: settle,
    resolve(theirs, join) {
      baseRevision = theirs;
      $state.set({ content: $state.get().content, status: 'saving' });
      edit(join);
      return save();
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
