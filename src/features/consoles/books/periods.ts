import { addMonths, monthOf } from '#domain/consoles/overview/counts.ts';

export interface Period {
  from: string;
  to: string;
}

function wholeMonths(first: string, count: number): Period {
  const last = new Date(new Date(addMonths(first, count)).getTime() - 1);
  return { from: `${first}-01`, to: last.toISOString().slice(0, 10) };
}

/** Those that an accountant usually asks for. */
export function usualPeriods(today: string): Record<string, Period> {
  const month = monthOf(today);
  const january = `${today.slice(0, 4)}-01`;
  const quarter = addMonths(month, -(new Date(month).getUTCMonth() % 3));
  return {
    'This month': { from: `${month}-01`, to: today },
    'Last month': wholeMonths(addMonths(month, -1), 1),
    'Last quarter': wholeMonths(addMonths(quarter, -3), 3),
    'Last 12 months': { from: `${addMonths(month, -11)}-01`, to: today },
    'This year': { from: `${january}-01`, to: today },
    'Last year': wholeMonths(addMonths(january, -12), 12),
  };
}
