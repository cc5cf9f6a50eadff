import { useState, type ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Form, type FormValues } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import { SlotPicker, type Slot } from './slot-picker.tsx';
import { useReply } from '#lib/api/use-reply.ts';

const loadStrategySlots = (): Promise<Reply<'GET /api/booking/slots'>> => publicApi('GET /api/booking/slots');

interface Props {
  timeZone: string;
  /** Must be stable. Left out, the times are those of the public strategy session. */
  loadSlots?: typeof loadStrategySlots;
  onSubmit: (when: { start: string; timeZone: string }, values: FormValues) => Promise<void>;
  /** The rest of the form, which keeps its text if the time turns out to be taken. */
  children: ReactNode;
}

export function ChooseTime({
  timeZone: startingZone,
  loadSlots = loadStrategySlots,
  onSubmit,
  children,
}: Props): ReactNode {
  const diary = useReply(loadSlots);
  const [timeZone, setTimeZone] = useState(startingZone);
  const [chosen, choose] = useState<Slot>();

  async function submit(values: FormValues): Promise<void> {
    if (!chosen) throw new ApiError('invalid', 'Please choose a time above.');
    await onSubmit({ start: chosen.start, timeZone }, values).catch((error: ApiError) => {
      if (error.code === 'conflict') {
        choose(undefined);
        diary.refetch();
      }
      throw error;
    });
  }

  return (
    <Loaded query={diary}>
      {({ slots }) => (
        <>
          <SlotPicker
            slots={slots}
            timeZone={timeZone}
            onTimeZone={setTimeZone}
            chosen={chosen}
            onChoose={choose}
          />
          {slots.length > 0 && (
            <Form onSubmit={submit} className="mt-6 border-t pt-5">
              <p aria-live="polite" className={chosen ? 'font-semibold' : 'text-muted'}>
                {chosen ? describeSession(chosen, timeZone) : 'No time chosen yet'}
              </p>
              {children}
            </Form>
          )}
        </>
      )}
    </Loaded>
  );
}
