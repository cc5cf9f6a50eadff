import { paths } from '#domain/site/paths.ts';
import { queue } from '#lib/outbox/outbox.ts';
import type { Write } from '#lib/outbox/writes.ts';

const TICK = 'PUT /api/ai-coach/plan/ticks';

interface Line {
  text: string;
  done: boolean;
}

/** `period` is a date for a daily action, and otherwise names a week or a month of the plan. */
export function tickLine(period: string, { text, done }: Line): void {
  const on = /^\d/.test(period) ? period : undefined;
  queue({ endpoint: TICK, body: { period, text, done }, late: { on } }, text, paths.aiPlan);
}

export function lineAfter(writes: Write[], period: string, line: Line): Line {
  return writes.reduce(
    (before, { endpoint, body }) =>
      endpoint === TICK && body.period === period && body.text === line.text
        ? { ...line, done: body.done }
        : before,
    line,
  );
}
