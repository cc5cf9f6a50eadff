import { useCallback, useState, type ReactNode } from 'react';
import type { SessionKind } from '#domain/calendar/one-to-ones/allowance.ts';
import { api } from '#lib/api/api.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { ChooseTime } from '../booking/choose-time.tsx';

interface Props {
  kind: SessionKind;
  timeZone: string;
  moving?: { id: string; topic: string };
  onBooked: () => void;
}

export default function BookForm({ kind, timeZone, moving, onBooked }: Props): ReactNode {
  const [id] = useState(() => moving?.id ?? crypto.randomUUID());
  const loadSlots = useCallback(() => api('GET /api/session-slots', { query: { kind } }), [kind]);

  async function book({ start }: { start: string }, { topic }: FormValues): Promise<void> {
    await api('PUT /api/sessions/{id}', { params: { id }, body: { kind, start, topic } });
    onBooked();
    toast(
      'success',
      moving ? 'Session moved' : 'Session booked',
      'An invitation is on its way to your inbox.',
    );
  }

  return (
    <ChooseTime timeZone={timeZone} loadSlots={loadSlots} onSubmit={book}>
      <DraftArea
        draft={`session.${moving?.id ?? kind}`}
        name="topic"
        label="What would you like to work on? (optional)"
        rows={2}
        defaultValue={moving?.topic}
      />
      <Submit pendingLabel="Booking...">Book this time</Submit>
    </ChooseTime>
  );
}
