import type { ReactNode } from 'react';
import { useRead } from '#lib/api/use-read.ts';
import { Empty, Loaded } from '#ui/states.tsx';
import { Progress, type Round } from './progress.tsx';
import Report from './report.tsx';

function Stage({ round }: { round: Round }): ReactNode {
  if (round.report) return <Report {...round} report={round.report} self="Self" />;
  if (round.closesAt) return <Progress round={round} />;
  return (
    <Empty title="Nobody has been asked yet">
      {round.tooSoon ?? 'They rate themselves and name their colleagues. You see the report when they do.'}
    </Empty>
  );
}

export default function ClientRound({ clientId, id }: { clientId: string; id: string }): ReactNode {
  const params = { id: clientId, roundId: id };
  return (
    <Loaded query={useRead('GET /api/admin/clients/{id}/three-sixty/{roundId}', { params, gcTime: 0 })}>
      {(round) => (
        <div className="grid max-w-3xl gap-5">
          <h2 className="type-heading">{round.title}</h2>
          <Stage round={round} />
        </div>
      )}
    </Loaded>
  );
}
