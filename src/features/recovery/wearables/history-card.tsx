import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';

const TYPES = { manual: 'Manual sync', scheduled: 'Scheduled sync', historical: 'Historical import' };
const TONES = { success: 'good', partial: 'caution', failed: 'bad' } as const;

export function HistoryCard(): ReactNode {
  const query = useRead('GET /api/polar/sync-history');
  return (
    <Card title="Sync history">
      <Loaded query={query}>
        {(history) =>
          history.length === 0 ? (
            <p className="text-muted">Each sync will be listed here.</p>
          ) : (
            <ul className="-my-3 divide-y text-[0.9375rem]">
              {history.map(({ sync_timestamp, sync_type, sync_status, records_synced, problem }, index) => (
                <li key={index} className="flex items-start justify-between gap-4 py-3">
                  <div>
                    <p className="font-medium">
                      {TYPES[sync_type]}: {plural(records_synced, 'new record')}
                    </p>
                    <p className="text-sm text-muted">
                      {formatMoment(sync_timestamp)}
                      {problem && `. ${problem}`}
                    </p>
                  </div>
                  <Badge tone={TONES[sync_status]}>{capitalise(sync_status)}</Badge>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
