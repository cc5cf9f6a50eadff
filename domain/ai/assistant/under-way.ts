import type { Turn } from './conversation.ts';

type Marks = Pick<Turn, 'concern' | 'guide' | 'rehearsal'>;

/** The turns since the last crisis, which ends any exercise, less those that only pointed to help. */
function carriedOn<One extends Marks>(turns: One[]): One[] {
  return turns
    .slice(turns.findLastIndex(({ concern }) => concern === 'crisis') + 1)
    .filter(({ concern }) => !concern);
}

/** The turns of the guided conversation that is waiting for an answer, or none. */
export function guideUnderWay<One extends Marks>(turns: One[]): One[] {
  const all = carriedOn(turns);
  if (typeof all.at(-1)?.guide?.asks !== 'number') return [];
  return all.slice(all.findLastIndex(({ guide }) => guide?.asks === 0));
}

/** The turns of the rehearsal that has not yet had its debrief, or none. */
export function rehearsalUnderWay<One extends Marks>(turns: One[]): One[] {
  const all = carriedOn(turns);
  if (!['scene', 'line'].includes(all.at(-1)?.rehearsal ?? '')) return [];
  return all.slice(all.findLastIndex(({ rehearsal }) => rehearsal === 'scene'));
}
