import type { Pillar } from './pillars.ts';

export const SHARE_IMAGE = { width: 1200, height: 630 };

/** A whole number from 0 up to `range`, always the same for the same words. */
export function pick(words: string, range: number): number {
  let hash = 2166136261;
  for (const character of words) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  return (hash >>> 8) % range;
}

/** How far round each ring goes on the cover of a page, so that each title has a picture of its own. */
export function ringsFor(title: string): Record<Pillar, number> {
  const sweep = (pillar: Pillar): number => 55 + pick(pillar + title, 40);
  return { heart: sweep('heart'), mind: sweep('mind'), spirit: sweep('spirit') };
}
