import type { ReactNode } from 'react';
import { formatAmount, symbolOf } from '#domain/progress/outcomes/categories.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { LineChart } from '#ui/charts/line-chart.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Figures } from '#ui/figures.tsx';
import { Fold } from '#ui/fold.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { LogForm } from './log-form.tsx';
import { PaceBadge } from './outcome-bars.tsx';
import { OutcomeForm } from './outcome-form.tsx';
import type { Tracked } from './queries.ts';

export function OutcomeCard({
  outcome,
  today,
  currency,
  locked,
  ...folding
}: {
  outcome: Tracked;
  currency: string;
  today: string;
  locked: boolean;
  open: boolean;
  isSought: boolean;
}): ReactNode {
  const {
    id,
    name,
    unit,
    category,
    tier,
    baseline,
    target,
    current,
    expected,
    percent,
    status,
    startedOn,
    deadline,
    log,
  } = outcome;
  const write = (value: number): string => formatAmount(value, unit);
  const start = { date: startedOn, value: baseline };

  return (
    <Fold {...folding} title={name} aside={<PaceBadge status={status} />}>
      <div className="grid gap-5">
        <Figures figures={{ Baseline: write(baseline), Now: write(current), Target: write(target) }} />
        <div className="grid gap-2">
          <ProgressBar label={`Progress on ${name}`} percent={percent} />
          <p className="text-sm text-muted">
            {category}. {percent}% of the way, due {formatDate(deadline)}.{' '}
            {status !== 'completed' &&
              `A steady pace would be at ${write(Number(Math.abs(expected) < 100 ? expected.toFixed(1) : expected.toFixed(0)))} today.`}
          </p>
        </div>
        {log.length > 0 && (
          <LineChart
            title={unit ? `${name} (${unit})` : name}
            format={(value) => formatAmount(value, symbolOf(unit))}
            series={[
              { label: 'Logged', tone: tier, points: log[0]?.date === startedOn ? log : [start, ...log] },
              {
                label: 'Steady pace',
                tone: 'muted',
                dashes: '4 4',
                points: [start, { date: deadline, value: target }],
              },
            ]}
          />
        )}
        <div className="flex flex-wrap gap-2">
          {!locked && (
            <>
              <DialogButton label="Log progress" title={name} variant="primary">
                {(close) => <LogForm outcome={outcome} today={today} onSaved={close} />}
              </DialogButton>
              <DialogButton label="Edit" title="Edit outcome">
                {(close) => (
                  <OutcomeForm
                    today={today}
                    tier={tier}
                    currency={currency}
                    outcome={outcome}
                    onSaved={close}
                  />
                )}
              </DialogButton>
            </>
          )}
          <DialogButton label="Delete" title="Delete this outcome?">
            {() => (
              <Form onSubmit={() => api('DELETE /api/outcomes/{id}', { params: { id } })}>
                <p className="text-muted">
                  “{name}” and every figure logged for it will be erased. This cannot be undone.
                </p>
                <Submit pendingLabel="Deleting...">Delete the outcome</Submit>
              </Form>
            )}
          </DialogButton>
        </div>
      </div>
    </Fold>
  );
}
