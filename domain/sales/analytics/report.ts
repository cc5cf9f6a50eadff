import { plainSource } from '../leads/origin.ts';
import { OTHER } from './batch.ts';
import { addKeys, type Counts } from './roll-up.ts';

const TOP = 8;

export interface Ranked {
  label: string;
  count: number;
}

interface NewLead {
  origin: { source: string; page: string };
  magnetId: string | null;
}

/** Counts new leads into a day, by where each came from. */
export function addLeads(counts: Counts, leads: NewLead[]): Counts {
  return addKeys(
    counts,
    leads.flatMap(({ origin: { source, page }, magnetId }) => {
      const keys: [string, string][] = [['lead_source', plainSource(source) ?? OTHER]];
      if (magnetId) keys.push(['lead_magnet', magnetId]);
      if (/^\/blog\/[a-z0-9-]{1,120}$/.test(page)) keys.push(['lead_article', page]);
      return keys;
    }),
  );
}

/** How often an event happened over some days, in all or under one key. */
export function totalOf(days: Counts[], event: string, key?: string): number {
  return days
    .flatMap((counts) => Object.entries(counts[event] ?? {}))
    .reduce((sum, [label, count]) => (key === undefined || label === key ? sum + count : sum), 0);
}

/** An event's commonest keys. The rest are summed in a last row, so the rows add up to the total. */
export function rank(days: Counts[], event: string): Ranked[] {
  const sums = new Map<string, number>();
  for (const [label, count] of days.flatMap((counts) => Object.entries(counts[event] ?? {})))
    if (label !== OTHER) sums.set(label, (sums.get(label) ?? 0) + count);
  const top = [...sums]
    .map(([label, count]) => ({ label, count }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label))
    .slice(0, TOP);
  const rest = top.reduce((left, { count }) => left - count, totalOf(days, event));
  return rest > 0 ? [...top, { label: 'All others', count: rest }] : top;
}

/** Each vital is judged as Google judges it, at the 75th percentile of page loads. */
export function vitalsOf(
  days: Counts[],
): { name: string; good: number; fair: number; poor: number; verdict: 'good' | 'fair' | 'poor' }[] {
  return ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'].flatMap((name) => {
    const loads = (band: string): number => totalOf(days, 'web_vital', `${name} ${band}`);
    const [good, fair, poor] = [loads('good'), loads('fair'), loads('poor')];
    const most = 0.75 * (good + fair + poor);
    if (most === 0) return [];
    return { name, good, fair, poor, verdict: good >= most ? 'good' : good + fair >= most ? 'fair' : 'poor' };
  });
}
