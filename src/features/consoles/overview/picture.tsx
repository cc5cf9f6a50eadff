import { useState, type ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { Sparkline } from '#ui/charts/sparkline.tsx';
import { Change } from './change.tsx';
import { Choices } from './choices.tsx';
import { FunnelSteps } from './funnel-steps.tsx';
import type { Measure, Subject } from './subjects.ts';
import { TrendChart } from './trend-chart.tsx';

/** Each subject's figure at a glance, and the chart of the one that is pressed. */
export function Picture({ subjects, days }: { subjects: [Subject, ...Subject[]]; days: number }): ReactNode {
  const [subjectName, showSubject] = useState<string>();
  const [measureName, showMeasure] = useState<string>();
  const subject = subjects.find(({ name }) => name === subjectName) ?? subjects[0];
  const { measures, steps } = subject;
  const measure = (steps ?? measures).find(({ name }) => name === measureName) ?? measures[0];
  const choice = { chosen: measure, onChoose: ({ name }: Measure) => showMeasure(name) };
  return (
    <>
      <div role="group" aria-label="What to chart" className="grid grid-cols-2 gap-3 sm:gap-5 lg:grid-cols-4">
        {subjects.map((one) => (
          <Tile key={one.name} {...one} pressed={one === subject} onPress={() => showSubject(one.name)} />
        ))}
      </div>
      <Card
        title={subject.name}
        aside={<Choices label="Measure" choices={measures} nameOf={({ name }) => name} {...choice} />}
      >
        <div className="flex gap-x-8 gap-y-5 max-lg:flex-col">
          {steps && <FunnelSteps steps={steps} {...choice} />}
          <TrendChart key={measure.title} measure={measure} days={days} />
        </div>
      </Card>
    </>
  );
}

function Tile({
  name,
  unit,
  measures: [{ trend, format }],
  pressed,
  onPress,
}: Subject & { pressed: boolean; onPress: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      onClick={onPress}
      className="grid min-w-0 content-between gap-0.5 rounded-card border bg-surface p-3.5 text-left hover:border-edge aria-pressed:border-ink aria-pressed:ring-1 aria-pressed:ring-ink sm:gap-1.5 sm:p-5"
    >
      <span className="text-sm text-muted">
        <span className="font-semibold text-ink">{name}</span> {unit}
      </span>{' '}
      <span className="font-serif text-2xl tracking-tight wrap-anywhere sm:text-4xl lg:text-2xl xl:text-4xl">
        {format(trend.now ?? 0)}
      </span>{' '}
      <Change {...trend} format={format} />
      <Sparkline now={trend.points.map(({ now }) => now)} before={trend.points.map(({ before }) => before)} />
    </button>
  );
}
