import type { ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { TEXT_TONE } from '#ui/tones.ts';

const AGAINST_USUAL = ['Much below usual', 'Below usual', 'Usual', 'Above usual', 'Much above usual'];
const RECHARGE = ['Very poor', 'Poor', 'Compromised', 'OK', 'Good', 'Very good'];
const BANDS = [
  { word: 'Good', tone: 'good' },
  { word: 'Fair', tone: 'caution' },
  { word: 'Low', tone: 'bad' },
] as const;

function wordFor(words: string[], rating: number | null): string | undefined {
  return rating === null ? undefined : words[rating - 1];
}

interface ReadingProps {
  label: string;
  value: number | string | null | undefined;
  unit?: string;
  /** Where "good" and "fair" begin. */
  bands?: [number, number];
  note?: string;
}

function Reading({ label, value = null, unit, bands, note }: ReadingProps): ReactNode {
  const band =
    bands && typeof value === 'number' ? BANDS[bands.filter((start) => value < start).length] : undefined;
  return (
    <div>
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-serif text-2xl tracking-tight">
        {value ?? '–'}
        {value !== null && <span className="font-sans text-sm tracking-normal text-muted">{unit}</span>}
      </dd>
      <dd className="text-sm text-muted">
        {band && (
          <span className={`font-semibold ${TEXT_TONE[band.tone]}`}>
            {band.word}
            {note && ' · '}
          </span>
        )}
        {value === null ? 'Not measured' : note}
      </dd>
    </div>
  );
}

function Night(night: Reply<'GET /api/polar/latest-metrics'>): ReactNode {
  const whole = (value: number | null): number | null => value && Math.round(value);
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-5 sm:grid-cols-3 xl:grid-cols-4">
      <Reading
        label="Sleep charge"
        value={whole(night.sleep_charge)}
        unit=" /100"
        bands={[80, 60]}
        note={wordFor(AGAINST_USUAL, night.sleep_rating)}
      />
      <Reading label="ANS charge" value={night.ans_charge} note={wordFor(AGAINST_USUAL, night.ans_rating)} />
      <Reading
        label="HRV"
        value={whole(night.hrv_ms)}
        unit=" ms"
        bands={[40, 25]}
        note={night.usual_hrv_ms ? `Your usual is ${whole(night.usual_hrv_ms)}` : undefined}
      />
      <Reading label="Nightly Recharge" value={wordFor(RECHARGE, night.recharge_rating)} />
      <Reading label="Sleep duration" value={night.sleep_duration_hours} unit=" hours" />
      <Reading
        label="Sleep efficiency"
        value={whole(night.sleep_efficiency_percent)}
        unit="%"
        bands={[85, 75]}
      />
      <Reading label="Sleep cycles" value={night.sleep_cycles} />
      <Reading label="Breathing rate" value={night.breathing_rate} unit=" a minute" />
      <Reading label="Deep sleep" value={whole(night.deep_sleep_percent)} unit="%" />
      <Reading label="REM sleep" value={whole(night.rem_sleep_percent)} unit="%" />
      <Reading label="Light sleep" value={whole(night.light_sleep_percent)} unit="%" />
    </dl>
  );
}

export function LatestNightCard(): ReactNode {
  const query = useRead('GET /api/polar/latest-metrics');
  const date = query.data?.date;
  return (
    <Card title="Latest night" aside={date && `From Polar, ${formatDate(date, 'weekday')}`}>
      <Loaded query={query}>
        {(night) =>
          night.date ? (
            <Night {...night} />
          ) : (
            <p className="text-muted">
              No nights yet. Wear your watch to bed, sync it with Polar Flow, then press Sync Now.
            </p>
          )
        }
      </Loaded>
    </Card>
  );
}
