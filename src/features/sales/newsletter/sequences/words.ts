import { QUIET_DAYS } from '#domain/sales/newsletter/quiet.ts';
import type { Goal, Sequence, Trigger } from '#domain/sales/newsletter/sequence.ts';
import { labelsOf, type Choices } from '../writing/choices.tsx';

/** Each finishes "It starts when somebody". */
export const TRIGGERS: Record<Trigger['kind'], string> = {
  tag: 'is given a tag',
  download: 'downloads',
  purchase: 'buys',
  trial: 'starts a trial',
  quiet: 'goes quiet',
  subscribed: 'confirms their subscription',
};

/** Each finishes "It stops when they". */
export const GOALS: Record<Goal['kind'], string> = {
  none: 'have had every email',
  'signed-up': 'sign up',
  paying: 'subscribe to a plan',
  purchase: 'buy',
  booking: 'book a strategy session',
  tag: 'have a tag',
  active: 'are active again',
};

/** What a trigger or a goal of this kind can name, by value. A tag is typed, and the rest name nothing. */
export function valuesOf(kind: string, { offers, downloads }: Choices): Record<string, string> | undefined {
  if (kind === 'download') return { '*': 'anything', ...labelsOf(downloads) };
  if (kind === 'purchase') return { '*': 'anything', ...labelsOf(offers) };
  return kind === 'quiet'
    ? Object.fromEntries(QUIET_DAYS.map((days) => [days, `for ${days} days`]))
    : undefined;
}

export function describeSequence({ trigger, goal }: Sequence, choices: Choices): string {
  const phrase = (words: string, { kind, value }: Trigger | Goal): string =>
    kind === 'tag'
      ? words.replace('a tag', () => `the tag “${value}”`)
      : `${words} ${valuesOf(kind, choices)?.[value] ?? value}`.trim();
  return `Starts when somebody ${phrase(TRIGGERS[trigger.kind], trigger)}. Stops when they ${phrase(GOALS[goal.kind], goal)}.`;
}
