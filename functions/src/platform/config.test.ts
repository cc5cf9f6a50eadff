import { expect, test } from 'vitest';
import { parseConfig, refuseEmulatorsInProduction } from './config.ts';

test('a real project refuses to run against an emulator', () => {
  const environment = { FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' };
  expect(() => refuseEmulatorsInProduction(environment, 'real-project')).toThrow(
    'FIREBASE_AUTH_EMULATOR_HOST',
  );
  expect(() => refuseEmulatorsInProduction(environment, 'demo-kokoro')).not.toThrow();
});

test('every setting is optional, and a wrong one is named', () => {
  expect(parseConfig({ SMTP_URL: '' })).toEqual({});
  expect(() => parseConfig({ SMTP_URL: 'mail.example.com' })).toThrow('SMTP_URL');
});
