import { readFileSync } from 'node:fs';
import type { Pricing } from '#domain/members/billing/plans.ts';
import { GROUP_KINDS } from '#domain/programme/mastermind/kinds.ts';
import { fromRoot } from './root.ts';

/** `firestore.rules`, with the plans filled in. As it stands, that file lets nobody into a group's chat. */
export function rulesFor({ plans }: Pricing): string {
  const opening = Object.entries(GROUP_KINDS).map(([kind, { needs }]) => [
    kind,
    plans.filter(({ benefits }) => benefits.includes(needs)).map(({ id }) => id),
  ]);
  const filled = `let plans = ${JSON.stringify(Object.fromEntries(opening))};`;
  return readFileSync(fromRoot('firestore.rules'), 'utf8').replace('let plans = {};', filled);
}
