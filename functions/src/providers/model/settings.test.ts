import { expect, test } from 'vitest';
import { parseConfig } from '#platform/config.ts';
import { modelSettings } from './settings.ts';

const chosen = (settings, projectId) => modelSettings(parseConfig(settings), projectId);

test('a deployed project has Vertex AI in the EU with no setting, and nowhere else does', () => {
  expect(chosen({}, 'orchard')).toMatchObject({
    provider: 'vertex',
    location: 'eu',
    projectId: 'orchard',
    key: undefined,
  });
  expect(chosen({})).toBeNull();
});

test('another provider takes its place, and `none` turns it off whatever else is set', () => {
  const anthropic = { COACH_MODEL_PROVIDER: 'anthropic', COACH_MODEL_NAME: 'a', COACH_MODEL_KEY: 'b' };
  expect(chosen(anthropic, 'orchard')).toMatchObject({ provider: 'anthropic', name: 'a' });
  expect(chosen({ ...anthropic, COACH_MODEL_PROVIDER: 'None' }, 'orchard')).toBeNull();
});

test('Vertex AI is refused where it would have to look for an account, or send its token elsewhere', () => {
  const vertex = { COACH_MODEL_PROVIDER: 'vertex' };
  expect(() => chosen(vertex)).toThrow('outside a deployed project');
  expect(() => chosen({ ...vertex, COACH_MODEL_URL: 'http://127.0.0.1' }, 'orchard')).toThrow(
    'COACH_MODEL_KEY',
  );
  expect(() => chosen({ ...vertex, COACH_MODEL_LOCATION: 'eu.other.test/' }, 'orchard')).toThrow(
    'such as eu',
  );
});
