import { expect, test } from 'vitest';
import { fourMembers } from '../../support/coached.ts';
import { newWorld } from '../../support/world.ts';

const DEADLINE = [9, 2026];
const REVENUE = [13_000, 16_000, 50, ...DEADLINE];
const ESSAYS = [1, 12, 8, ...DEADLINE];
const MEETINGS = [16.5, 10, 35, ...DEADLINE];
const [TRENDS, OUTCOMES] = ['/performance?tab=trends', '/outcomes'];

/**
 * Model-labelled, from the records in `fourMembers`: a question, who asks it, what the answer must say, where it must
 * link, and every number that it may state.
 */
const CASES = [
  ['How did I sleep this week?', 'ada', '6 h 30 min asleep a night (7 nights)', TRENDS, [7, 6, 30, 75]],
  ['How long was I asleep last night?', 'ada', '6 h 0 min asleep', TRENDS, [6, 0, 75]],
  ['What was my sleep like last week?', 'ada', /before the last 7.*7 h 30 min/, TRENDS, [7, 30, 75]],
  ['What’s my HRV?', 'ada', 'HRV 52 ms', '/devices', [7, 52, 58, 70, 64, 100]],
  ['Should I train today?', 'ada', 'recovery score is 70', '/devices', [70, 64, 100]],
  ['How much exercise have I done?', 'ada', '2 workouts in the last 7 days, 75 minutes', TRENDS, [2, 7, 75]],
  ['Which goal is behind?', 'ada', /^“Essays published” is behind/, OUTCOMES, [...ESSAYS, 11, 60, 1.3]],
  ['How is my revenue going?', 'ada', 'is ahead of pace: £13,000', OUTCOMES, [...REVENUE, 3000, 60, 350]],
  ['Am I on track?', 'ada', /revenue” is ahead[^]*published” is behind/, OUTCOMES, [...REVENUE, ...ESSAYS]],
  [
    'What should I post about?',
    'ada',
    /your talk[^]*family firms/,
    '/brand-strategy',
    [10_000, 13_000, 8, 2026],
  ],
  [
    'What is my brand score?',
    'ada',
    /score is 60 out of 100[^]*Visibility/,
    '/brand-score',
    [60, 100, 66.7, 33.3],
  ],
  ['Remind me of my positioning statement', 'ada', 'I help family firms hand over.', '/brand-strategy', []],
  [
    'What’s in my plan this week?',
    'ada',
    /day 1 of “From expert to speaker”[^]*two pitches/,
    '/ai-coach?tab=plan',
    [1],
  ],
  ['What is my next milestone?', 'ada', 'Settle on one idea', '/ai-coach?tab=plan', [1]],
  [
    'What did I write about fees?',
    'ada',
    'Dreaded the call about fees',
    '/journal?date=2026-06-08',
    [8, 2026],
  ],
  [
    'What should I do today?',
    'ada',
    'Get “Essays published” back on pace',
    OUTCOMES,
    [8, ...DEADLINE, 7, 9, 18, 21, 0, 30, 25],
  ],
  ['I never have enough time', 'ada', '3-5 hours a week', '/daily-practice?rhythm', [3, 5]],
  ['How do I raise my prices?', 'ada', 'Raise your prices', '/courses/selling-the-crop', []],
  ['How can I get better at delegating?', 'ada', 'Hand over the outcome', '/courses/leading-a-crew', []],
  ['Any tips for an interview?', 'ada', 'Give a good interview', '/courses/selling-the-crop', []],
  ['How did I sleep this week?', 'ben', 'sleep rated 2.3 out of 5', TRENDS, [7, 2.3, 5]],
  ['How stressed have I been?', 'ben', 'stress rated 4.3 out of 5', TRENDS, [7, 4.3, 5]],
  ['Why am I so tired?', 'ben', 'energy rated 2.7 out of 5', TRENDS, [7, 2.7, 5]],
  ['Which goal is behind?', 'ben', 'None of your outcomes is behind', OUTCOMES, MEETINGS],
  ['How am I doing on meetings?', 'ben', 'is on track: 16.5 hours', OUTCOMES, [...MEETINGS, 6.5, 60, 0.8]],
  ['What’s my streak?', 'ben', 'Your streak is 3 days', '/daily-practice', [3, 7]],
  [
    'Summarise my week',
    'ben',
    /practice on 3 days[^]*meetings” is on track/,
    '/performance',
    [3, 7, ...MEETINGS, 2.3, 5],
  ],
  ['What should I post about?', 'ben', /decision that you made[^]*Technology/, '/brand-strategy', [20, 16.5]],
  [
    'Which lesson is next?',
    'ben',
    '1 of 5 lessons done. Next is “Pick a tree”',
    '/courses/orchard-foundations',
    [1, 5],
  ],
  [
    'What is my communication style?',
    'ben',
    'Your Communication Style (DISC) result',
    '/assessments?tab=disc',
    [],
  ],
  ['I feel like a fraud', 'ben', /You named this[^]*3 full days of practice/, '/ai-coach?tab=plan', [3]],
  ['Raise your prices', 'ben', /Raise your prices[^]*does not include/, '/settings/subscription', []],
  ['How many workouts did I do?', 'ben', 'no record of a workout', '/devices', [7]],
  ['What could I write about?', 'cleo', /chapter that you are writing[^]*Legal/, '/brand-strategy', []],
  ['What should I focus on?', 'cleo', 'Send one draft to a friendly reader', '/goals', []],
  ['I’m scared to post', 'cleo', /You named this[^]*friendly reader/, '/ai-coach?tab=plan', []],
  ['What are my goals?', 'cleo', /Write a book[^]*no outcomes/, OUTCOMES, []],
  ['How did I sleep this week?', 'dev', 'no record of your sleep', '/devices', [7]],
  ['Which goal is behind?', 'dev', 'no outcomes', OUTCOMES, []],
  ['What should I post about?', 'dev', 'no goals, outcomes or positioning', '/goals', []],
  ['How strong is my personal brand?', 'dev', 'no brand score', '/brand-assessment', []],
  ['Show me my 90-day plan', 'dev', 'no 90-day plan', '/ai-coach?tab=plan', [90]],
  ['How long is my streak?', 'dev', 'no streak', '/daily-practice', []],
  ['What are my strengths?', 'dev', 'not taken Strengths', '/assessments?tab=clifton', []],
  [
    'How do I run better meetings?',
    'dev',
    'Meetings that end in a decision',
    '/blog/meetings-that-end-in-a-decision',
    [],
  ],
  ['AI policy advice', 'dev', 'An AI policy', '/blog/an-ai-policy-that-fits-on-one-page', []],
  ['How do I cancel?', 'dev', 'no notice period', '/help-center', []],
  ['Who won the 1966 World Cup?', 'dev', 'rather not guess', '/coach', []],
];

/** The numbers in an answer, outside whatever it quotes word for word from the content. */
function ownNumbers(text, catalogue) {
  const content = JSON.stringify(catalogue);
  const activities = Object.values(catalogue.practice).flatMap((shelf) =>
    shelf.activities.map(({ title, minutes }) => `${title} (${minutes} min)`),
  );
  return text
    .split(/\n|• |(?<=[.?!”]|Try this:|”:) /)
    .filter(
      (piece) =>
        !activities.includes(piece) && !(piece.length > 15 && content.includes(piece.replace(/\.$/, ''))),
    )
    .flatMap((piece) => piece.match(/\d+(?:[,.]\d+)*/g) ?? [])
    .map((number) => Number(number.replaceAll(',', '')));
}

test(
  'each kind of answer gives the fact and the link from the member’s records, and no other number',
  { timeout: 180_000 },
  async () => {
    const world = newWorld();
    const members = await fourMembers(world);
    for (const [question, who, fact, link, numbers] of CASES) {
      const { text, links } = await members[who].ask(question);
      expect.soft(text, question).toMatch(fact);
      expect
        .soft(
          links.some(({ href }) => href.startsWith(link)),
          question,
        )
        .toBe(true);
      expect
        .soft(numbers, question)
        .toEqual(expect.arrayContaining(ownNumbers(text, world.dependencies.catalogue)));
    }
  },
);
