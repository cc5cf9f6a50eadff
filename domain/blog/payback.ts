import { plural } from '#domain/text/counts.ts';

export interface Trial {
  /** Minutes that the task takes without the tool. */
  before: number;
  /** Minutes with it, checking and mending included. */
  after: number;
  timesAWeek: number;
  setUpHours: number;
}

/** Says in a sentence whether a tool gives back the time that it took to set up. */
export function paybackOf({ before, after, timesAWeek, setUpHours }: Trial): string {
  if (![before, after, timesAWeek, setUpHours].every((figure) => figure >= 0))
    return 'Give each box a number, 0 or more.';
  const saved = Math.round((before - after) * timesAWeek);
  if (saved === 0) return 'It saves no time, so keep it only if the work is better.';
  if (saved < 0)
    return `It costs you ${plural(-saved, 'minute')} a week, so keep it only if the work is better.`;
  const weeks = Math.ceil((setUpHours * 60) / saved);
  const repaid = weeks > 0 ? `, and repays its set-up in ${plural(weeks, 'week')}` : '';
  return `It saves ${plural(saved, 'minute')} a week${repaid}.`;
}
