import { useCallback, useState, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { Select } from '#ui/form/fields.tsx';
import { Submit } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { ChooseTime } from '../booking/choose-time.tsx';
import type { Session } from './session-list.tsx';

interface Props {
  clientId: string;
  /** Those to choose from, for a new session. */
  types?: { id: string; title: string }[];
  moving?: Session;
  onBooked: () => void;
}

const PAID_BY = {
  plan: 'Their plan pays for it.',
  credit: 'It uses one of their credits.',
  none: 'They have no session or credit for that date.',
};

export default function BookForClient({ clientId: id, types = [], moving, onBooked }: Props): ReactNode {
  const [sessionId] = useState(() => moving?.id ?? crypto.randomUUID());
  const [type, setType] = useState(types[0]?.id);
  const kind = moving?.kind ?? (type === 'brand' ? 'brand' : 'coaching');
  const loadSlots = useCallback(
    () =>
      api('GET /api/admin/clients/{id}/session-slots', {
        params: { id },
        query: { kind, type, moving: moving?.id },
      }),
    [id, kind, type, moving?.id],
  );

  async function book({ start }: { start: string }): Promise<void> {
    await api('PUT /api/admin/clients/{id}/sessions/{sessionId}', {
      params: { id, sessionId },
      body: { kind, type, start },
    });
    onBooked();
    toast('success', moving ? 'Session moved' : 'Session booked', 'You will both get an invitation.');
  }

  return (
    <div className="grid gap-5">
      {types.length > 1 && (
        <Select
          name="type"
          label="Session"
          options={types.map(({ id: value, title: label }) => ({ value, label }))}
          onChange={({ target }) => setType(target.value)}
        />
      )}
      <ChooseTime
        key={type}
        timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}
        loadSlots={loadSlots}
        onSubmit={book}
      >
        {(slot) => (
          <>
            <p aria-live="polite" className="text-muted empty:hidden">
              {slot && !(moving && slot.paidBy) && PAID_BY[slot.paidBy ?? 'none']}
            </p>
            <Submit pendingLabel="Booking...">{moving ? 'Move to this time' : 'Book this time'}</Submit>
          </>
        )}
      </ChooseTime>
    </div>
  );
}
