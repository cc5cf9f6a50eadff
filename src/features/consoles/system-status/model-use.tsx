import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Table, type Column } from '#ui/table.tsx';
import { ModelTest } from './model-test.tsx';

type Use = Reply<'GET /api/admin/model'>;
type Day = Use['days'][number];

const CAUSES: Record<Day['failures'][number]['cause'], string> = {
  'key-refused': 'Not allowed',
  'request-refused': 'Refused',
  unavailable: 'Unavailable',
  'too-slow': 'Too slow',
  'out-of-tokens': 'Out of tokens',
  'wrong-shape': 'Unusable reply',
  filtered: 'Filtered',
};

const COLUMNS: Column<Day>[] = [
  { heading: 'Day', cell: ({ date }) => <span className="font-semibold">{formatDate(date, 'short')}</span> },
  { heading: 'Members', cell: ({ members }) => plural(members, 'call') },
  { heading: 'Visitors', cell: ({ visitors }) => plural(visitors, 'call') },
  { heading: 'Tokens in', cell: ({ tokensIn }) => formatCount(tokensIn) },
  { heading: 'Tokens out', cell: ({ tokensOut }) => formatCount(tokensOut) },
  {
    heading: 'Failures',
    cell: ({ failures }) =>
      failures.map(({ cause, count }) => `${CAUSES[cause]}: ${formatCount(count)}`).join(', ') || 'None',
  },
];

function Limit({ month, limit, capped }: Use): ReactNode {
  const used = month.tokensIn + month.tokensOut;
  const share = Math.ceil((limit.tokens * limit.visitorPercent) / 100);
  return (
    <Card
      title="Monthly limit"
      aside={
        <Link href={paths.adminItem('content/ai-coach.yaml')} className="link">
          Change
        </Link>
      }
    >
      <div className="grid gap-3">
        <p>
          {formatCount(used)} of {plural(limit.tokens, 'token')} used
        </p>
        <ProgressBar
          label="Monthly limit used"
          percent={used >= limit.tokens ? 100 : Math.floor((100 * used) / limit.tokens)}
        />
        <p className="text-sm text-muted">
          Visitors have used {formatCount(month.visitorTokens)} of their {formatCount(share)}.
        </p>
        {capped && (
          <Notice kind="warning">
            The built-in coach answers {capped} until next month, or until you raise the limit.
          </Notice>
        )}
      </div>
    </Card>
  );
}

function Month({ month, advice }: Use): ReactNode {
  return (
    <Card
      title="This month"
      aside={month.tests > 0 && `The tokens include ${plural(month.tests, 'test')}`}
      className="lg:col-span-2"
    >
      <Figures
        figures={{
          'Calls by members': formatCount(month.members),
          'Calls by visitors': formatCount(month.visitors),
          'Tokens in': formatCount(month.tokensIn),
          'Tokens out': formatCount(month.tokensOut),
        }}
      />
      {month.failures.length > 0 && (
        <ul aria-label="Failures" className="mt-6 grid gap-3 border-t pt-5">
          {month.failures.map(({ cause, count }) => (
            <li key={cause}>
              <p className="font-semibold">
                {CAUSES[cause]}: {plural(count, 'call')}
              </p>
              <p className="text-sm wrap-anywhere text-muted">{advice[cause]}</p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function Cards(use: Use): ReactNode {
  const { model, problem, days } = use;
  if (!model && days.length === 0)
    return (
      <Card>
        <Empty title="No AI model is set up">
          The built-in coach answers. To connect a model, set COACH_MODEL_PROVIDER.
        </Empty>
      </Card>
    );
  return (
    <div className="grid gap-5 lg:grid-cols-2">
      <Card title="Model" aside={model?.name}>
        {model ? (
          <ModelTest
            idle={
              problem ? (
                <Notice kind="warning">The last call failed. {problem}</Notice>
              ) : (
                <p className="text-muted">A test makes one small, real call. It sends nobody’s records.</p>
              )
            }
          />
        ) : (
          <p className="text-muted">It is turned off, and the built-in coach answers.</p>
        )}
      </Card>
      <Limit {...use} />
      <Month {...use} />
      <Card title="By day" aside="Days are in UTC" className="lg:col-span-2">
        {days.length > 0 ? (
          <Table
            caption="Use by day, newest first"
            columns={COLUMNS}
            rows={days.map((day) => ({ ...day, id: day.date }))}
          />
        ) : (
          <Empty title="No calls yet this month">Test the model to see that it works.</Empty>
        )}
      </Card>
    </div>
  );
}

export default function ModelUse(): ReactNode {
  return <Loaded query={useRead('GET /api/admin/model')}>{(use) => <Cards {...use} />}</Loaded>;
}
