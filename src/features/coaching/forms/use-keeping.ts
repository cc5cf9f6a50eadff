import { createContext, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { ApiError } from '#domain/errors.ts';

const PAUSE = 800;
const RETRY = 10_000;

/** Each saves whatever its question has yet to. A form calls them all before it is sent. */
export const Unsaved = createContext(new Set<() => Promise<void>>());

interface Keeping {
  /** Call after each change. */
  changed: () => void;
  problem: string | undefined;
}

/** Saves one answer after a pause, one save at a time, and keeps trying while there is no connection. */
export function useKeeping(save: () => Promise<unknown>): Keeping {
  const [problem, setProblem] = useState<string>();
  const latest = useRef(save);
  const [keeper] = useState(() => {
    let [isDirty, turn] = [false, Promise.resolve()];
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function attempt(): Promise<void> {
      if (!isDirty) return;
      isDirty = false;
      try {
        await latest.current();
        setProblem(undefined);
      } catch (error) {
        isDirty = true;
        const isRefused =
          error instanceof ApiError && ['invalid', 'conflict', 'not_found'].includes(error.code);
        setProblem(isRefused ? error.message : 'Not saved yet. We will keep trying.');
        if (!isRefused) later(RETRY);
        throw error;
      }
    }
    function flush(): Promise<void> {
      clearTimeout(timer);
      return (turn = turn.then(attempt, attempt));
    }
    function later(wait: number): void {
      clearTimeout(timer);
      timer = setTimeout(() => void flush().catch(() => undefined), wait);
    }
    return { flush, later, changed: () => ((isDirty = true), later(PAUSE)) };
  });

  const unsaved = use(Unsaved);
  useEffect(() => void (latest.current = save));
  const leave = useEffectEvent(() => keeper.later(0));
  useEffect(() => {
    unsaved.add(keeper.flush);
    return () => {
      unsaved.delete(keeper.flush);
      leave();
    };
  }, [unsaved, keeper]);
  return { changed: keeper.changed, problem };
}
