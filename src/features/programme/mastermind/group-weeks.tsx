import type { ReactNode } from 'react';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Loaded } from '#ui/states.tsx';

export function GroupWeeks({ id, timeZone }: { id: string; timeZone: string }): ReactNode {
  const list = useRead('GET /api/admin/groups/{id}/weeks', { params: { id } });

  async function set(date: string, skipped: boolean): Promise<void> {
    await api('PUT /api/admin/groups/{id}/weeks/{date}', { params: { id, date }, body: { skipped } });
  }

  return (
    <Loaded query={list}>
      {({ weeks }) => (
        <>
          <p className="mb-2 text-muted">
            Skipping a week, or putting it back, emails the members and changes their calendars.
          </p>
          <ol aria-label="The next meetings" className="divide-y">
            {weeks.map(({ week, start, skipped }) => {
              const when = formatMoment(start, timeZone);
              const action = skipped ? 'Put back' : 'Skip';
              return (
                <li key={week} className="flex items-center gap-3 py-1">
                  <span className={skipped ? 'text-muted line-through' : undefined}>{when}</span>
                  {skipped && <Badge tone="caution">Skipped</Badge>}
                  <ActionButton
                    variant="quiet"
                    className="-mr-3 ml-auto"
                    pendingLabel="Saving..."
                    aria-label={`${action} ${when}`}
                    onPress={() => set(week, !skipped)}
                  >
                    {action}
                  </ActionButton>
                </li>
              );
            })}
          </ol>
        </>
      )}
    </Loaded>
  );
}
