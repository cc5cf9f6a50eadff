import { useState, type ComponentProps, type ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { Button } from './button.tsx';
import { toast } from './toasts.tsx';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  /** Whatever it throws is shown in a toast. */
  onPress: () => Promise<unknown>;
  pendingLabel: string;
}

function toastFailure(error: unknown): void {
  if (!(error instanceof ApiError)) console.error(error);
  toast(
    'error',
    'That did not work',
    error instanceof ApiError ? error.message : 'An unexpected error occurred',
  );
}

/** A button that does one thing with no form around it, and ignores presses until that is done. */
export function ActionButton({ onPress, pendingLabel, children, ...props }: Props): ReactNode {
  const [pending, setPending] = useState(false);

  async function press(): Promise<void> {
    if (pending) return;
    setPending(true);
    await onPress().catch(toastFailure);
    setPending(false);
  }

  return (
    <Button aria-disabled={pending || undefined} onClick={() => void press()} {...props}>
      {pending ? pendingLabel : children}
    </Button>
  );
}
