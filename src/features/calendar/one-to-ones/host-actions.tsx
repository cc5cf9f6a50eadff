import { useState, type ReactNode } from 'react';
import { capitalise } from '#domain/text/words.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import type { Session } from './session-list.tsx';

type Attendance = Session['attendance'];

const DOUBLE_TAP = 700;

/** Pressing the one that is chosen takes the mark off. */
export function MarkAttendance({
  id,
  attendance = null,
}: {
  id: string;
  attendance?: Attendance;
}): ReactNode {
  // An earlier page of sessions is not read again after a write.
  const [marked, setMarked] = useState<{ over: Attendance; as: Attendance }>();
  const shown = marked?.over === attendance ? marked.as : attendance;

  async function mark(as: Attendance): Promise<void> {
    await api('PUT /api/admin/sessions/{id}/attendance', { params: { id }, body: { attendance: as } });
    setMarked({ over: attendance, as });
    // The button ignores presses until this ends, so a double tap does not take the mark off again.
    await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP));
  }

  return (['attended', 'missed'] as const).map((choice) => (
    <ActionButton
      key={choice}
      variant={shown === choice ? 'primary' : 'secondary'}
      aria-pressed={shown === choice}
      pendingLabel={capitalise(choice)}
      onPress={() => mark(shown === choice ? null : choice)}
    >
      {capitalise(choice)}
    </ActionButton>
  ));
}

export function CancelAsHost({ id }: { id: string }): ReactNode {
  return (
    <ConfirmButton
      label="Cancel"
      title="Cancel this session?"
      confirm="Cancel the session"
      variant="quiet"
      onConfirm={({ reason = '' }) =>
        api('POST /api/admin/sessions/{id}/cancel', { params: { id }, body: { reason } })
      }
    >
      <p>They are told, and get back the session or the credit, however late it is.</p>
      <DraftArea draft={`cancel-session.${id}`} name="reason" label="What to tell them (optional)" rows={3} />
    </ConfirmButton>
  );
}
