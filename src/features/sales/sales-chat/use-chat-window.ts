import { useEffect, useState } from 'react';
import { track } from '#lib/analytics.ts';
import { useHydrated } from '#ui/use-hydrated.ts';
import { chatWindow } from './chat-memory.ts';

/** On a phone the open chat covers the page, so the next page gets it minimised. */
const ROOMY = '(min-width: 40rem)';

interface ChatWindow {
  isOpen: boolean;
  isMinimised: boolean;
  setMinimised: (minimised: boolean) => void;
}

/** Follows the popover that holds the chat. The island starts when that first opens. Public pages carry it over. */
export function useChatWindow(id: string, { carriesOver }: { carriesOver: boolean }): ChatWindow {
  const [carriedOver] = useState(() => (carriesOver ? chatWindow.get() : undefined));
  const [isOpen, setOpen] = useState(
    () => !import.meta.env.SSR && document.querySelector(`#${id}:popover-open`) !== null,
  );
  const [minimised, setMinimised] = useState(
    () => carriedOver === 'minimised' || (carriedOver === 'open' && !matchMedia(ROOMY).matches),
  );

  useEffect(() => {
    if (carriesOver) chatWindow.set(isOpen ? (minimised ? 'minimised' : 'open') : undefined);
  }, [carriesOver, isOpen, minimised]);

  useEffect(() => {
    const popover = document.getElementById(id);
    if (!popover) return undefined;
    function welcome(): void {
      track('chat_opened');
      if (matchMedia(ROOMY).matches)
        [...(popover?.querySelectorAll('textarea') ?? [])].find((box) => box.offsetParent)?.focus();
    }
    if (!carriedOver) welcome();

    const stop = new AbortController();
    popover.addEventListener(
      'toggle',
      ({ newState }) => {
        setOpen(newState === 'open');
        if (newState === 'open') welcome();
        else setMinimised(false);
      },
      stop,
    );
    popover.addEventListener(
      'keydown',
      ({ key, target }) => {
        // A dialog inside the chat closes by itself.
        if (key !== 'Escape' || (target as Element).closest('dialog')) return;
        popover.hidePopover();
        document.querySelector<HTMLElement>('[data-chat-launcher]')?.focus();
      },
      stop,
    );
    popover.addEventListener(
      'click',
      ({ target }) => {
        if ((target as Element).closest('a') && !matchMedia(ROOMY).matches) setMinimised(true);
      },
      stop,
    );
    return () => stop.abort();
  }, [id, carriedOver]);

  return { isOpen, isMinimised: useHydrated() && minimised, setMinimised };
}
