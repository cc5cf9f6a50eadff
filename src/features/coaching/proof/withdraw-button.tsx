import type { ReactNode } from 'react';
import { ConfirmButton } from '#ui/confirm-button.tsx';

/** Said before they agree, and again before they withdraw. */
export const HISTORY_STAYS =
  'Once it has been published, the history of the site’s files keeps a copy that we do not erase, and other people may have saved one.';

export function WithdrawButton({ onConfirm }: { onConfirm: () => Promise<unknown> }): ReactNode {
  return (
    <ConfirmButton
      label="Withdraw consent"
      confirm="Withdraw and delete"
      variant="quiet"
      onConfirm={onConfirm}
    >
      <p className="text-muted">
        It is deleted from your account at once, and taken off our site, usually within minutes.{' '}
        {HISTORY_STAYS}
      </p>
    </ConfirmButton>
  );
}
