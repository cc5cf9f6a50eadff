import { expect, test } from 'vitest';
import { describeModel } from './language-model.ts';

const said = (settings, tokens = 10_000_000) => describeModel(settings, tokens).join('\n');

test('the owner is told the most that the default model costs, and how sure that is', () => {
  expect(said({})).toMatch(/gemini.*\(eu\)[^]*at most about US\$83 a month, or US\$24[^]*unconfirmed/);
  expect(said({ COACH_MODEL_LOCATION: 'us' }, 2_000_000)).toMatch(/\(us\)[^]*at most about US\$17 a month/);
});

test('no price is guessed for another model', () => {
  const other = said({ COACH_MODEL_PROVIDER: 'vertex', COACH_MODEL_NAME: 'gemini-other' });
  expect(other).toMatch(/gemini-other[^]*10,000,000 tokens/);
  expect(other).not.toContain('US$');
  expect(said({ COACH_MODEL_PROVIDER: 'none' })).toBe('None: the built-in coach answers.');
});
