import { useState, type ReactNode } from 'react';
import { habitBand } from '#domain/progress/assessments/habit-band.ts';
import { formatDate } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import type { Tone } from '#ui/tones.ts';
import type { Taken } from './queries.ts';
import { describeResult } from './result-sections.ts';
import { ScoreBars } from './score-bars.tsx';

const HABIT_TONES = { Low: 'good', Moderate: 'caution', High: 'bad' } as const;

function judgeHabit(value: number): { word: string; tone: Tone } {
  return { word: habitBand(value), tone: HABIT_TONES[habitBand(value)] };
}

export function ResultView({
  latest: { date, result },
  earlier,
}: {
  latest: Taken;
  earlier: Taken[];
}): ReactNode {
  const [comparedWith, compareWith] = useState(earlier[0]?.date);
  const { summary, sections } = describeResult(result);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Card title={result.headline} aside={`Saved ${formatDate(date)}`}>
        <div className="grid gap-5">
          <p>{summary}</p>
          <ScoreBars
            result={result}
            earlier={earlier.find((taken) => taken.date === comparedWith)?.result}
            judge={result.kind === 'circledna' ? judgeHabit : undefined}
          />
          {earlier.length > 0 && (
            <Select
              name="earlier"
              label="Compared with"
              value={comparedWith}
              onChange={({ target }) => compareWith(target.value)}
              options={earlier.map((taken) => ({
                value: taken.date,
                label: `${formatDate(taken.date)}: ${taken.result.headline}`,
              }))}
            />
          )}
        </div>
      </Card>
      <Card className="grid gap-5">
        {Object.entries(sections).map(
          ([heading, lines]) =>
            lines.length > 0 && (
              <div key={heading}>
                <h3 className="mb-1.5 font-serif text-xl">{heading}</h3>
                <ul className="grid list-disc gap-1 pl-5 marker:text-edge">
                  {lines.map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ul>
              </div>
            ),
        )}
      </Card>
    </div>
  );
}
