import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';

export type Round = Reply<'GET /api/admin/clients/{id}/three-sixty/{roundId}'>;

export function Progress({ round, children }: { round: Round; children?: ReactNode }): ReactNode {
  const { asked, answered, closesAt } = round;
  return (
    <Card
      title={`${answered} of ${asked} have answered`}
      aside={closesAt && `Closes on ${formatDay(closesAt)}`}
    >
      <div className="grid gap-4">
        <ProgressBar label="Answers" percent={Math.round((100 * answered) / asked)} />
        <p className="text-muted">
          We send the reminders. Nobody sees who has answered, or any answer, and the report is made once,
          when the round closes.
        </p>
        {children}
      </div>
    </Card>
  );
}
