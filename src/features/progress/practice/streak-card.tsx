import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import type { Today } from './queries.ts';

/** The ring is 283 units round, and each day of the streak fills 30 of them. */
const RING = 283;
const UNITS_A_DAY = 30;

function encouragement({ today, streak, resting }: Today): string {
  if (streak.lastCompletedDate === today) return 'Today is done. See you tomorrow.';
  if (resting) return 'Today is a rest day, so your streak is safe.';
  return streak.currentStreak > 0
    ? 'Finish today’s activities to keep it going.'
    : 'Finish today’s activities to start one.';
}

export function StreakCard({ today, children }: { today: Today; children?: ReactNode }): ReactNode {
  const { currentStreak, longestStreak, totalCompleted } = today.streak;
  const filled = Math.min(RING, currentStreak * UNITS_A_DAY);
  return (
    <Card title="Streak">
      <div className="flex items-center gap-5">
        <div className="grid size-28 shrink-0 place-items-center *:col-start-1 *:row-start-1">
          <svg
            viewBox="0 0 100 100"
            aria-hidden="true"
            fill="none"
            strokeWidth={7}
            className="-rotate-90 stroke-heart"
          >
            <circle cx={50} cy={50} r={45} opacity={0.13} />
            {filled > 0 && (
              <circle cx={50} cy={50} r={45} strokeDasharray={`${filled} ${RING}`} strokeLinecap="round" />
            )}
          </svg>
          <p className="text-center text-sm text-muted">
            <span className="block font-serif text-4xl leading-none text-ink">{currentStreak}</span>{' '}
            {currentStreak === 1 ? 'day' : 'days'}
          </p>
        </div>
        <dl className="grid gap-2 [&_dd]:font-semibold [&_dt]:text-sm [&_dt]:text-muted">
          <div>
            <dt>Longest streak</dt>
            <dd>{plural(longestStreak, 'day')}</dd>
          </div>
          <div>
            <dt>Total completed</dt>
            <dd>{plural(totalCompleted, 'day')}</dd>
          </div>
        </dl>
      </div>
      {!today.locked && <p className="mt-4 text-sm text-muted">{encouragement(today)}</p>}
      {children}
    </Card>
  );
}
