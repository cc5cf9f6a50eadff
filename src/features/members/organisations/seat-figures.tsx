import type { ReactNode } from 'react';
import { SMALLEST_GROUP } from '#domain/members/organisations/labels.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import type { Company } from './replies.ts';

export function SeatFigures({ seats, attendance, pool }: Company): ReactNode {
  const figures = {
    'Seats taken': seats.taken,
    Invited: seats.invited,
    'Seats free': seats.free,
    ...(attendance && { 'Sessions attended': attendance.attended, 'Sessions missed': attendance.missed }),
  };
  const notes = [
    pool &&
      (pool.left === null
        ? `The pool has ${plural(pool.total, 'session')} in all.`
        : `Left in the pool: ${formatCount(pool.left)} of ${plural(pool.total, 'session')}.`),
    (!attendance || pool?.left === null) &&
      `Figures about the whole group show once ${SMALLEST_GROUP} people have seats.`,
  ].filter(Boolean);
  return (
    <Card>
      <Figures
        figures={Object.fromEntries(
          Object.entries(figures).map(([label, count]) => [label, formatCount(count)]),
        )}
      />
      {notes.length > 0 && (
        <p className="mt-5 border-t pt-4 text-[0.9375rem] text-muted">{notes.join(' ')}</p>
      )}
    </Card>
  );
}
