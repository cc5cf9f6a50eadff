import type { ReactNode } from 'react';
import {
  ANSWER_WORTH,
  BAND_STARTS,
  bandOf,
  BANDS,
  verdictOn,
} from '#domain/progress/assessments/brand/bands.ts';
import { paths } from '#domain/site/paths.ts';
import { allOf } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { LineChart } from '#ui/charts/line-chart.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import type { Tone } from '#ui/tones.ts';
import { PublishedCard } from '../../posts/published-card.tsx';
import { useAssessment, type Taken } from '../queries.ts';
import { ScoreBars } from '../score-bars.tsx';
import { BrandScoreCard, totalOf } from './brand-score-card.tsx';

/** For each fifth of the scale, from the lowest. */
const TONES: Tone[] = ['bad', 'muted', 'caution', 'mind', 'good'];

function judge(value: number): { word: string; tone: Tone } {
  return { word: capitalise(bandOf(value)), tone: TONES[Math.floor(value / 20)] ?? 'good' };
}

function Score({ history }: { history: Taken[] }): ReactNode {
  const [latest, earlier] = history;
  const points = history.map((taken) => ({ date: taken.date, value: totalOf(taken) })).reverse();
  return (
    <div className="grid grid-flow-dense gap-5 lg:grid-cols-[2fr_3fr]">
      <BrandScoreCard title="Your score" history={history}>
        <p className="mt-4">{latest && verdictOn(totalOf(latest))}</p>
        <div className="mt-5 flex flex-wrap gap-2">
          <ButtonLink href={paths.brandStrategy}>Improve Your Score</ButtonLink>
          <ButtonLink href={paths.brandAssessment} variant="secondary">
            Take New Assessment
          </ButtonLink>
        </div>
      </BrandScoreCard>
      {latest && (
        <Card title="The five parts" aside={formatDate(latest.date)}>
          <ScoreBars result={latest.result} earlier={earlier?.result} judge={judge} />
        </Card>
      )}
      <PublishedCard className="lg:col-span-2" />
      <Card title="How it is scored">
        <p className="text-muted">
          Each question has four answers, worth {allOf(Object.values(ANSWER_WORTH).map(String))}. A part is
          the mean of its questions, and your score is the mean of the five parts, each to one decimal place.
        </p>
        <ul className="mt-3 divide-y text-[0.9375rem]">
          {BANDS.map((band) => (
            <li key={band} className="flex justify-between py-1.5">
              {capitalise(band)} <span className="text-muted">from {BAND_STARTS[band]}</span>
            </li>
          ))}
        </ul>
      </Card>
      {latest && (
        <Card title="History">
          {earlier ? (
            <LineChart
              title="Brand score, out of 100"
              range={[0, 100]}
              format={String}
              series={[{ label: 'Score', tone: 'mind', points }]}
            />
          ) : (
            <p className="text-muted">
              Take the assessment again in a month, and the change will be charted here.
            </p>
          )}
        </Card>
      )}
    </div>
  );
}

export default function BrandScoreScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Brand Score" above="Track and improve your personal brand metrics" />
      <Loaded query={useAssessment('brand')}>{({ history }) => <Score history={history} />}</Loaded>
    </>
  );
}
