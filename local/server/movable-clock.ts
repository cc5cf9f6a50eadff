import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { DAY } from '#domain/time/durations.ts';
import type { Clock } from '#platform/clock.ts';

export interface MovableClock extends Clock {
  daysAhead(): number;
  setDaysAhead(days: number): void;
}

/** Real time plus some days. The offset is kept in a file, so that a restart does not turn time back. */
export function movableClock(file: string): MovableClock {
  let daysAhead = existsSync(file) ? Number(readFileSync(file, 'utf8')) || 0 : 0;
  return {
    now: () => new Date(Date.now() + daysAhead * DAY),
    daysAhead: () => daysAhead,
    setDaysAhead(days) {
      daysAhead = days;
      writeFileSync(file, String(days));
    },
  };
}
