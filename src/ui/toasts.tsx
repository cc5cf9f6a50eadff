import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { atom } from 'nanostores';
import { useEffect, type ReactNode } from 'react';
import { stored } from '#lib/storage.ts';
import { Button } from './button.tsx';
import { NoticeIcon, type NoticeKind } from './notice.tsx';

const SHOW_FOR = 5000;
const EXIT = 300;

interface Toast {
  id: number;
  kind: NoticeKind;
  title: string;
  text: string | undefined;
  leaving: boolean;
}

const $toasts = atom<Toast[]>([]);
let nextId = 0;

export function toast(kind: NoticeKind, title: string, text?: string): void {
  $toasts.set([...$toasts.get(), { id: nextId++, kind, title, text, leaving: false }]);
}

const waiting = stored<[NoticeKind, string, string?]>('sessionStorage', 'toast');

/** For news of something that ends in a page load, such as signing up. */
export function toastOnNextPage(...news: [kind: NoticeKind, title: string, text?: string]): void {
  waiting.set(news);
}

function showWaiting(): void {
  const news = waiting.get();
  waiting.set(undefined);
  if (news) toast(...news);
}

function dismiss(id: number): void {
  $toasts.set($toasts.get().map((shown) => (shown.id === id ? { ...shown, leaving: true } : shown)));
  setTimeout(() => $toasts.set($toasts.get().filter((shown) => shown.id !== id)), EXIT);
}

/** A toast goes when its countdown bar ends, and the bar waits while it is hovered or focused. */
export function Toaster(): ReactNode {
  useEffect(showWaiting, []);
  return (
    <div aria-live="polite" className="fixed top-3 right-3 z-50 grid w-96 max-w-[calc(100%-1.5rem)] gap-2">
      {useStore($toasts).map(({ id, kind, title, text, leaving }) => (
        <div
          key={id}
          className={`group relative flex gap-3 overflow-hidden rounded-xl border bg-surface p-4 shadow-lift transition-opacity duration-300 ${leaving ? 'opacity-0' : ''}`}
        >
          <NoticeIcon kind={kind} />
          <div className="min-w-0 flex-1">
            <p className="font-semibold">{title}</p>
            {text && <p className="text-sm text-muted">{text}</p>}
          </div>
          <Button
            variant="quiet"
            size="icon"
            aria-label="Dismiss"
            className="-m-2.5"
            onClick={() => dismiss(id)}
          >
            <X size={16} />
          </Button>
          <div
            className="absolute inset-x-0 bottom-0 h-0.5 origin-left animate-countdown bg-edge group-focus-within:[animation-play-state:paused] group-hover:[animation-play-state:paused] motion-reduce:opacity-0"
            style={{ animationDuration: `${SHOW_FOR}ms` }}
            onAnimationEnd={() => dismiss(id)}
          />
        </div>
      ))}
    </div>
  );
}
