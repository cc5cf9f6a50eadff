import { Suspense, useState, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Loading } from './states.tsx';

interface Props {
  label: string;
  /** The dialog's heading, if not the button's label. */
  title?: string;
  variant?: 'primary' | 'secondary' | 'quiet';
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. The content starts afresh each time, and may be `lazy`. */
export function DialogButton({ label, title = label, variant = 'secondary', children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog title={title} open={open} onClose={close}>
        <Suspense fallback={<Loading />}>{open && children(close)}</Suspense>
      </Dialog>
    </>
  );
}
