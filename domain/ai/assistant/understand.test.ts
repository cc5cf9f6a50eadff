import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matcher } from '#domain/matching/matcher.ts';
import { BRAND_TOPICS } from './brand-topics.ts';
import { DAILY_TOPICS } from './daily-topics.ts';
import { GOAL_TOPICS, oneOutcome } from './goal-topics.ts';
import { HEALTH_TOPICS } from './health-topics.ts';
import { datesOf } from './period.ts';
import { SYNONYMS } from './topic.ts';
import { understand } from './understand.ts';

const today = '2026-06-10';
const topics = [...DAILY_TOPICS, ...GOAL_TOPICS, ...HEALTH_TOPICS, ...BRAND_TOPICS];
const extra = ['Revenue in March', '山田 “calls”', '$& 10k'].map((name) => oneOutcome({ name }));
const setting = { match: matcher(topics, SYNONYMS), extra, today };

const message = fc
  .tuple(
    fc.constantFrom(...[...topics, ...extra].flatMap(({ question, alsoAsked }) => [question, ...alsoAsked])),
    fc.constantFrom('', 'zeppelin', 'about my fees', 'about not sleeping', 'for visibility'),
    fc.constantFrom(
      '',
      'last night',
      'on Thursday night',
      'in November',
      'since Monday',
      'tomorrow',
      'last week',
      'on Monday and Friday',
      'in the last 7 days',
      'compared with May',
    ),
  )
  .map(([wording, ...more]) => `${[wording.replace('?', ''), ...more].join(' ')}?`);

test('any button, once tapped, is sure of the same question, days and subject', async () => {
  const gist = ({ candidate, periods, subject }) => [
    candidate.question,
    subject,
    ['days', 'nights'].includes(candidate.time) && periods.map((period) => datesOf(period, today)),
  ];
  await fc.assert(
    fc.property(message, (first) => {
      for (const offered of understand(setting, [first]).ranked.slice(0, 3)) {
        const { sure } = understand(setting, [first, offered.wording]);
        expect(sure && gist(sure), offered.wording).toEqual(gist(offered));
      }
    }),
  );
});
