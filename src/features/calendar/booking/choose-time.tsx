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

interface Props<Diary extends { slots: Slot[] }> {
  timeZone: string;
  /** Must be stable. Left out, the times are those of the public strategy session. */
  loadSlots?: () => Promise<Diary>;
  onSubmit: (
    when: { start: string; timeZone: string },
    values: FormValues,
    slot: Diary['slots'][number],
  ) => Promise<void>;
  /** The rest of the form, which keeps its text if the time turns out to be taken. */
  children: ReactNode | ((chosen: Diary['slots'][number] | undefined, diary: Diary) => ReactNode);
}

export function ChooseTime<Diary extends { slots: Slot[] }>({
  timeZone: startingZone,
  loadSlots = loadStrategySlots as () => Promise<Diary>,
  onSubmit,
  children,
}: Props<Diary>): ReactNode {
  const diary = useReply(loadSlots);
  const [timeZone, setTimeZone] = useState(startingZone);
  const [chosen, choose] = useState<Slot>();

  async function submit(values: FormValues): Promise<void> {
    if (!chosen) throw new ApiError('invalid', 'Please choose a time above.');
    await onSubmit({ start: chosen.start, timeZone }, values, chosen).catch((error: ApiError) => {
      if (error.code === 'conflict') {
        choose(undefined);
        diary.refetch();
      }
      throw error;
    });
  }

  return (
    <Loaded query={diary}>
      {(found) => (
        <>
          <SlotPicker
            slots={found.slots}
            timeZone={timeZone}
            onTimeZone={setTimeZone}
            chosen={chosen}
            onChoose={choose}
          />
          {found.slots.length > 0 && (
            <Form onSubmit={submit} className="mt-6 border-t pt-5">
              <p aria-live="polite" className={chosen ? 'font-semibold' : 'text-muted'}>
                {chosen ? describeSession(chosen, timeZone) : 'No time chosen yet'}
              </p>
              {typeof children === 'function' ? children(chosen, found) : children}
            </Form>
          )}
        </>
      )}
    </Loaded>
  );
}
