import type { ReactNode } from 'react';
import { ActionButton } from '#ui/action-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';

interface Props {
  label: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
  /** What will be lost. */
  children: ReactNode;
}

export function ConfirmButton({ label, confirmLabel, onConfirm, children }: Props): ReactNode {
  return (
    <DialogButton label={label}>
      {(close) => (
        <>
          <p className="mb-5 text-muted">{children}</p>
          <ActionButton pendingLabel="Clearing..." onPress={() => onConfirm().then(close)}>
            {confirmLabel}
          </ActionButton>
        </>
      )}
    </DialogButton>
  );
}
