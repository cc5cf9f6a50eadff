import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LOCALE } from '#business';
import { clockTime } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import type { Reply } from '#lib/api/types.ts';
import { Button } from '#ui/button.tsx';
import { TimeZoneField } from '#ui/form/time-zone-field.tsx';
import { Empty } from '#ui/states.tsx';

export type Slot = Reply<'GET /api/booking/slots'>['slots'][number];

const DAYS_SHOWN = 5;
const OPTION =
  'min-h-11 rounded-control border py-2 font-semibold transition hover:border-ink aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper';

interface Props {
  slots: Slot[];
  timeZone: string;
  onTimeZone: (timeZone: string) => void;
  chosen: Slot | undefined;
  onChoose: (slot: Slot | undefined) => void;
}

export function SlotPicker({ slots, timeZone, onTimeZone, chosen, onChoose }: Props): ReactNode {
  const dateOf = ({ start }: Slot, style: Intl.DateTimeFormatOptions): string =>
    new Date(start).toLocaleDateString(LOCALE, { ...style, timeZone });
  const days = [...Map.groupBy(slots, (slot) => dateOf(slot, { dateStyle: 'full' })).values()] as [
    Slot,
    ...Slot[],
  ][];
  const [browsed, browse] = useState(0);
  // A change of zone can put the chosen time on another date, and the picker follows it there.
  const index = chosen ? days.findIndex((day) => day.some(({ start }) => start === chosen.start)) : -1;
  const current = index >= 0 ? index : Math.min(browsed, days.length - 1);
  const first = current - (current % DAYS_SHOWN);
  const day = days[current];
  if (!day)
    return (
      <Empty title={spell`The diary is full`}>New times open each day, so please look again tomorrow.</Empty>
    );

  function showDay(next: number): void {
    browse(next);
    onChoose(undefined);
  }

  return (
    <div className="grid gap-4">
      <div className="flex items-center">
        <h2 className="flex-1 type-heading">{dateOf(day[0], { month: 'long', year: 'numeric' })}</h2>
        <Button
          variant="quiet"
          size="icon"
          aria-label="Earlier days"
          disabled={first === 0}
          onClick={() => showDay(first - DAYS_SHOWN)}
        >
          <ChevronLeft size={20} />
        </Button>
        <Button
          variant="quiet"
          size="icon"
          aria-label="Later days"
          disabled={first + DAYS_SHOWN >= days.length}
          onClick={() => showDay(first + DAYS_SHOWN)}
        >
          <ChevronRight size={20} />
        </Button>
      </div>
      <div role="group" aria-label="Day" className="grid grid-cols-5 gap-2">
        {days.slice(first, first + DAYS_SHOWN).map(([slot], offset) => (
          <button
            key={slot.start}
            type="button"
            aria-pressed={first + offset === current}
            onClick={() => showDay(first + offset)}
            className={OPTION}
          >
            <span className="block text-xs">{dateOf(slot, { weekday: 'short' })}</span>{' '}
            <span className="block font-serif text-2xl font-normal">{dateOf(slot, { day: 'numeric' })}</span>{' '}
            <span className="block text-xs font-normal">{dateOf(slot, { month: 'short' })}</span>
          </button>
        ))}
      </div>
      <div role="group" aria-label="Time" className="grid grid-cols-3 gap-2 border-t pt-4 sm:grid-cols-4">
        {day.map((slot) => (
          <button
            key={slot.start}
            type="button"
            aria-pressed={slot.start === chosen?.start}
            onClick={() => onChoose(slot)}
            className={OPTION}
          >
            {clockTime(slot.start, timeZone)}
          </button>
        ))}
      </div>
      <TimeZoneField
        label="Times are in"
        value={timeZone}
        onChange={(event) => onTimeZone(event.target.value)}
      />
    </div>
  );
}
