import type { ReactNode } from 'react';
import { dayIndex } from '#domain/time/day-index.ts';
import { TEXT_TONE, type Tone } from '../tones.ts';

interface Point {
  date: string;
  value: number;
}

export interface Series {
  label: string;
  tone: Tone;
  /** An SVG dash pattern, so that colour is not all that tells two lines apart. */
  dashes?: string;
  /** For an earlier period laid over this one: how many days before the dates in `points` it happened. */
  daysEarlier?: number;
  points: Point[];
}

interface Placing {
  series: Series[];
  across: (date: string) => number;
  up: (value: number) => number;
}

const DOTS_UP_TO = 14;

/** Each higher layer of a stack is paler, so that colour is not all that tells them apart. */
export function layerOpacity(layer: number): number {
  return 1 - 0.3 * layer;
}

/** The sum of these series on a date. */
export function totalOn(series: Series[], date: string): number {
  return series.reduce(
    (sum, { points }) => sum + (points.find((point) => point.date === date)?.value ?? 0),
    0,
  );
}

function unbrokenRuns(points: Point[]): Point[][] {
  // Along a run of consecutive days, the date and the position rise together.
  const runOf = points.map(({ date }, position) => dayIndex(date) - position);
  return [...new Set(runOf)].map((run) => points.filter((_, position) => runOf[position] === run));
}

export function Lines({
  series,
  across,
  up,
  pointed,
  breakAtGaps,
}: Placing & { pointed: string | undefined; breakAtGaps: boolean }): ReactNode {
  // The first series is drawn last, and so on top.
  return series.toReversed().flatMap(({ label, tone, dashes, daysEarlier, points }) =>
    (breakAtGaps ? unbrokenRuns(points) : [points]).map((run, index) => (
      <g key={`${label}-${index}`} className={TEXT_TONE[tone]}>
        <path
          d={`M${run.map(({ date, value }) => `${across(date)},${up(value)}`).join('L')}`}
          fill="none"
          stroke="currentColor"
          strokeWidth={2}
          strokeDasharray={dashes}
          strokeLinejoin="round"
        />
        {run
          .filter(
            ({ date }) =>
              (points.length <= DOTS_UP_TO && !daysEarlier) || run.length === 1 || date === pointed,
          )
          .map(({ date, value }) => (
            <circle key={date} cx={across(date)} cy={up(value)} r={3.5} fill="currentColor" />
          ))}
      </g>
    )),
  );
}

export function Stacks({ series, across, up, width }: Placing & { width: number }): ReactNode {
  return series.map(({ label, tone, points }, layer) => (
    <g key={label} className={TEXT_TONE[tone]} fill="currentColor" opacity={layerOpacity(layer)}>
      {points.map(({ date, value }) => {
        const base = totalOn(series.slice(0, layer), date);
        return (
          <rect
            key={date}
            x={across(date) - width / 2}
            width={width}
            y={up(base + value)}
            height={up(base) - up(base + value)}
          />
        );
      })}
    </g>
  ));
}
