import { useState, type PointerEvent, type ReactNode } from 'react';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import { TEXT_TONE } from '../tones.ts';
import { layerOpacity, Lines, Stacks, totalOn, type Series } from './marks.tsx';
import { PeriodsTable } from './periods-table.tsx';
import { scale, ticksOver } from './scale.ts';
import { useWidth } from './use-width.ts';

export interface LineChartProps {
  /** What is measured, and in what. */
  title: string;
  series: Series[];
  format: (value: number) => string;
  /** Left out, the axis fits the figures. */
  range?: [number, number];
  /** Every date of a period in which a figure is due each day. One that has none is then shown as a gap. */
  daily?: string[];
  /** Columns in place of lines, the first series at the bottom. */
  stacked?: boolean;
}

const HEIGHT = 210;
const MARGIN = { top: 10, right: 10, bottom: 26 };
const CHARACTER_WIDTH = 7;
const ROOM_FOR_THREE_DATES = 240;
const ROOM_FOR_FIVE_DATES = 720;

export default function LinePlot({
  title,
  series,
  format,
  range,
  daily,
  stacked,
}: LineChartProps): ReactNode {
  const [measure, width] = useWidth();
  const [pointed, point] = useState<string>();
  const points = series.flatMap((one) => one.points);
  const dates = daily ?? [...new Set(points.map(({ date }) => date))].sort();
  const [first, last] = [dayIndex(dates[0] ?? ''), dayIndex(dates.at(-1) ?? '')];
  const values = stacked
    ? [0, ...dates.map((date) => totalOn(series, date))]
    : points.map(({ value }) => value);

  const ticks = ticksOver(range ?? [Math.min(...values), Math.max(...values)]);
  const y = scale([Math.min(...ticks), Math.max(...ticks)], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const left = 10 + CHARACTER_WIDTH * Math.max(...ticks.map((tick) => format(tick).length));
  const slot = stacked ? (width - MARGIN.right - left) / (last - first + 1) : 0;
  const x = scale([first, last], [left + slot / 2, width - MARGIN.right - slot / 2]);
  const across = (date: string): number => x(dayIndex(date));
  const gaps = width - left < ROOM_FOR_THREE_DATES ? 1 : width < ROOM_FOR_FIVE_DATES ? 2 : 4;
  const labelled = [
    ...new Set(
      Array.from({ length: gaps + 1 }, (_, gap) => Math.round(first + ((last - first) * gap) / gaps)),
    ),
  ];

  function figuresOn(date: string): string[] {
    const figures = series.flatMap(({ label, daysEarlier, points: own }) => {
      const name = daysEarlier ? formatDate(dateAt(dayIndex(date) - daysEarlier), 'short') : label;
      return own.filter((one) => one.date === date).map(({ value }) => `${name}: ${format(value)}`);
    });
    return figures.length > 0 ? figures : ['No reading'];
  }

  function pointAt({ clientX, currentTarget }: PointerEvent): void {
    const distance = (date: string): number =>
      Math.abs(across(date) - (clientX - currentTarget.getBoundingClientRect().left));
    point(dates.toSorted((a, b) => distance(a) - distance(b))[0]);
  }

  return (
    <figure className="min-w-0 text-sm">
      <figcaption className="mb-2 flex flex-wrap gap-x-5 gap-y-1 text-muted">
        <span className="mr-auto max-sm:w-full">{title}</span>
        {series.length > 1 &&
          series.map(({ label, tone, dashes }, layer) => (
            <span key={label} className="flex items-center gap-1.5">
              <svg aria-hidden="true" width={22} height={10} className={TEXT_TONE[tone]}>
                <path
                  d="M0 5h22"
                  stroke="currentColor"
                  strokeWidth={stacked ? 10 : 2}
                  opacity={stacked ? layerOpacity(layer) : 1}
                  strokeDasharray={dashes}
                />
              </svg>
              {label}
            </span>
          ))}
      </figcaption>
      <div ref={measure} className="relative" style={{ height: HEIGHT }}>
        {width > 0 && (
          <svg
            aria-hidden="true"
            className="absolute size-full touch-pan-y fill-muted text-xs"
            onPointerMove={pointAt}
            onPointerDown={pointAt}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && point(undefined)}
          >
            {ticks.map((tick) => (
              <g key={tick} transform={`translate(0 ${y(tick)})`}>
                <line x1={left} x2={width} className="stroke-line" />
                <text x={left - 8} dy={4} textAnchor="end">
                  {format(tick)}
                </text>
              </g>
            ))}
            {labelled.map((day) => (
              <text
                key={day}
                x={x(day)}
                y={HEIGHT - 6}
                textAnchor={day === first ? 'start' : day === last ? 'end' : 'middle'}
              >
                {formatDate(dateAt(day), 'short')}
              </text>
            ))}
            {pointed && (
              <line
                x1={across(pointed)}
                x2={across(pointed)}
                y1={MARGIN.top}
                y2={HEIGHT - MARGIN.bottom}
                className="stroke-edge"
              />
            )}
            {stacked ? (
              <Stacks series={series} across={across} up={y} width={Math.min(40, 0.72 * slot)} />
            ) : (
              <Lines series={series} across={across} up={y} pointed={pointed} breakAtGaps={Boolean(daily)} />
            )}
          </svg>
        )}
        {pointed && (
          <div
            aria-hidden="true"
            className="pointer-events-none absolute top-0 rounded-control border bg-surface px-3 py-2 shadow-lift"
            style={
              across(pointed) > width / 2
                ? { right: width - across(pointed) + 10 }
                : { left: across(pointed) + 10 }
            }
          >
            <strong>{formatDate(pointed)}</strong>
            {figuresOn(pointed).map((figure) => (
              <div key={figure}>{figure}</div>
            ))}
          </div>
        )}
      </div>
      <details className="text-muted">
        <summary className="w-fit py-2 hover:text-ink">Show the figures</summary>
        {series.some(({ daysEarlier }) => daysEarlier) ? (
          <PeriodsTable series={series} dates={dates} format={format} />
        ) : (
          <ul>
            {dates.map((date) => (
              <li key={date}>
                {formatDate(date)}. {figuresOn(date).join(', ')}
              </li>
            ))}
          </ul>
        )}
      </details>
    </figure>
  );
}
