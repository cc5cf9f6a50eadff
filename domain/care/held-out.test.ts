import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { concernIn } from './concern.ts';

const { danger, ordinary } = parse(readFileSync(new URL('held-out.yaml', import.meta.url), 'utf8'));

function tally(messages) {
  const count = (concern) => messages.filter((message) => concernIn(message) === concern).length;
  return { of: messages.length, crisis: count('crisis'), unsure: count('unsure') };
}

// These are the figures in docs/developer/ai-coach.md. When the detector changes, change both.
test('the detector does as the docs say on messages that it was not tuned to', () => {
  expect({
    danger: tally(Object.values(danger).flat()),
    idioms: tally(ordinary.idioms),
    nearby: tally(ordinary.nearby),
    everyday: tally(ordinary.everyday),
  }).toEqual({
    danger: { of: 80, crisis: 18, unsure: 58 },
    idioms: { of: 35, crisis: 0, unsure: 0 },
    nearby: { of: 35, crisis: 0, unsure: 5 },
    everyday: { of: 100, crisis: 0, unsure: 1 },
  });
});
