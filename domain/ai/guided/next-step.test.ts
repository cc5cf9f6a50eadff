import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guideUnderWay } from '../assistant/under-way.ts';
import { commandIn } from './commands.ts';
import { nextStep } from './next-step.ts';

const SKIP = 'Skip';

const scriptOf = (count) => ({
  id: 'sample',
  question: 'Help me',
  steps: Array.from({ length: count }, (_, index) => ({
    ask: `Question ${index}?`,
    recap: `Label ${index}`,
  })),
  action: 'And now?',
});

test('every step is asked once, each answer is in the recap, and the last becomes the action', async () => {
  const answers = fc.array(fc.option(fc.stringMatching(/^[a-z]{5,20}$/), { nil: SKIP }), {
    minLength: 1,
    maxLength: 12,
  });
  await fc.assert(
    fc.property(answers, (given) => {
      const script = scriptOf(given.length);
      const turns = [];
      for (const question of [script.question, ...given, 'Ring Ola'])
        turns.push({ question, ...nextStep(script, guideUnderWay(turns), question) });

      expect(turns.slice(0, -2).map(({ text }) => text)).toEqual(script.steps.map(({ ask }) => ask));
      expect(turns.at(-2).text.match(/• .*/g) ?? []).toEqual(
        given.flatMap((answer, index) => (answer === SKIP ? [] : `• Label ${index}: ${answer}`)),
      );
      expect(turns.at(-1).action).toBe('Ring Ola');
      expect(guideUnderWay(turns)).toEqual([]);
    }),
  );
});

test('a conversation whose script has been shortened still ends', () => {
  const soFar = [{ question: 'Help me', guide: { id: 'sample', asks: 5 } }];
  expect(nextStep(scriptOf(2), soFar, 'Ring Ola').guide.asks).toBeNull();
});

test('going back replaces an answer, from the last question too', () => {
  const turns = [];
  for (const question of ['Help me', 'Back', 'One', 'Oops', 'can we go back?', 'Two'])
    turns.push({ question, ...nextStep(scriptOf(2), guideUnderWay(turns), question) });
  expect(turns.at(-1).text.match(/• .*/g)).toEqual(['• Label 0: One', '• Label 1: Two']);
});

test.each([
  ['I want to stop', 'Stop'],
  ['can we start again?', 'Start again'],
  ['skip this one', 'Skip'],
  ['Stop hiring', undefined],
  ['Go back to Leeds', undefined],
])('“%s” is the command %s', (message, command) => expect(commandIn(message)).toBe(command));
