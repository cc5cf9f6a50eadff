import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { type Today } from './queries.ts';

interface Props {
  today: Pick<Today, 'today' | 'lighter' | 'locked'>;
  isOpen?: boolean;
}

export function LighterDay({ today: { today: date, lighter, locked }, isOpen = true }: Props): ReactNode {
  if (!lighter || locked) return null;

  async function restore(): Promise<void> {
    await api('PUT /api/practice/days/{date}/full', { params: { date } });
  }
  return (
    <details open={isOpen} className="mb-3 rounded-control bg-wash text-[0.9375rem]">
      <summary className="rounded-control px-4 py-2.5 font-semibold">A lighter day</summary>
      <div className="grid justify-items-start gap-2 px-4 pb-4">
        {' '}
        <p>
          {lighter.reason} So “{lighter.moved}” waits for a day when you have recovered.
        </p>
        <p className="text-sm text-muted">
          What is left counts as a whole day for your streak. Only you can see this.
        </p>
        <ActionButton variant="secondary" className="mt-1" pendingLabel="Restoring..." onPress={restore}>
          Restore the full day
        </ActionButton>
      </div>
    </details>
  );
}
