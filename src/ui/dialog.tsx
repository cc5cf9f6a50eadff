import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface Props {
  title: string;
  /** Opens and closes it from React. On a public page, give an `id` and a button with `data-opens` instead. */
  open?: boolean;
  id?: string;
  onClose?: () => void;
  /** For one whose height changes as somebody types. A tap beside it closes it. */
  isAtTop?: boolean;
  children?: ReactNode;
}

/** A native modal, so the browser traps focus, handles Escape and hands focus back. */
export function Dialog({ title, open, id, onClose, isAtTop, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else if (open === false) dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      id={id}
      aria-labelledby={titleId}
      onClose={onClose}
      data-pagefind-ignore
      // Before an island hydrates, the browser may already have set `open`.
      suppressHydrationWarning
      closedby={isAtTop ? 'any' : undefined}
      className={`m-auto w-lg max-w-[calc(100%-1.5rem)] rounded-card border bg-surface p-5 text-base text-ink shadow-lift backdrop:bg-[#131219]/60 sm:p-8 ${isAtTop ? 'mt-3 sm:mt-[10vh]' : ''}`}
    >
      <form method="dialog" className="mb-3 flex items-start justify-between gap-4">
        <h2 id={titleId} className="type-heading">
          {title}
        </h2>
        <Button type="submit" variant="quiet" size="icon" aria-label="Close" className="-mt-2 -mr-2">
          <X size={20} />
        </Button>
      </form>
      {children}
    </dialog>
  );
}
