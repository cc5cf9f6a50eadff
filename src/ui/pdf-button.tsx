import type { ReactNode } from 'react';
import { ActionButton } from './action-button.tsx';

export function PdfButton({ onPress }: { onPress: () => Promise<void> }): ReactNode {
  return (
    <ActionButton variant="secondary" pendingLabel="Preparing..." onPress={onPress}>
      Download PDF
    </ActionButton>
  );
}
