import type { ReactNode } from 'react';
import type { Insights } from '#domain/recovery/recovery/insights.ts';
import { capitalise } from '#domain/text/words.ts';
import { Badge } from '#ui/badge.tsx';

const TREND_TONES = { improving: 'good', stable: 'muted', declining: 'bad' } as const;

export function InsightFigures({
  insights,
  of = 'your',
}: {
  insights: Insights;
  of?: 'your' | 'their';
}): ReactNode {
  const { recoveryScore, trainingReadiness, stressLevel, trends, basis, shortfall } = insights;
  const scores = [
    ['Recovery score', recoveryScore, 100],
    ['Training readiness', trainingReadiness, 100],
    ['Stress level', stressLevel, 10],
  ] as const;
  const directions = [
    ['Sleep quality', trends.sleepQuality],
    ['Recovery', trends.recovery],
    ['Performance', trends.performance],
  ] as const;
  return (
    <div className="grid gap-5">
      <dl className="grid grid-cols-3 gap-x-3 max-sm:[&_dt]:w-min">
        {scores.map(([label, score, outOf]) => (
          <div key={label} className="grid content-between gap-1">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="font-serif text-3xl tracking-tight sm:text-4xl">
              {score ?? '–'}
              {score !== null && (
                <span className="font-sans text-sm tracking-normal text-muted"> /{outOf}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {directions.some(([, trend]) => trend) && (
        <dl className="grid grid-cols-3 gap-x-3 border-t pt-4">
          {directions.map(([label, trend]) => (
            <div key={label} className="grid content-between gap-1">
              <dt className="text-sm text-muted">{label}</dt>
              <dd>
                <Badge tone={TREND_TONES[trend ?? 'stable']}>{capitalise(trend ?? 'too soon')}</Badge>
              </dd>
            </div>
          ))}
        </dl>
      )}
      <p className="text-sm text-muted">
        {(shortfall && of === 'their' ? 'There is too little recent data for a score.' : shortfall) ??
          `Our own scores, from ${of} ${basis === 'device' ? 'Polar data' : 'check-ins'}. A recovery score of 70 is ${of} usual, and each trend sets this week against the three before. They are not medical advice.`}
      </p>
    </div>
  );
}
