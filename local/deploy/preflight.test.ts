import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '#tooling/root.ts';
import { checkSettings } from './preflight.ts';
import { samplesLeftOut } from './samples-left-out.ts';

const SITE = { url: 'https://coaching.test', email: 'hello@coaching.test' };
const SMTP_URL = 'smtps://user:hunter2@mail.coaching.test';

test('email is all that a deploy needs, and whatever else is off is named', () => {
  const { mistakes, notes } = checkSettings({ SMTP_URL }, SITE);
  expect(mistakes).toEqual([]);
  expect(notes.join('\n')).toMatch(/STRIPE_SECRET_KEY[^]*POLAR_CLIENT_ID/);
});

test('each mistake is named, and no secret is quoted', () => {
  const settings = {
    STRIPE_SECRET_KEY: 'pk_live_hunter2',
    STRIPE_WEBHOOK_SECRT: 'whsec_hunter2',
    SITE_URL: 'http://127.0.0.1:4321',
  };
  const said = checkSettings(settings, { ...SITE, email: 'hello@example.com' }).mistakes.join('\n');
  for (const mistake of [
    'SECRT is not a setting',
    'must be a secret key',
    'SMTP_URL is missing',
    '"email" in content',
    'SITE_URL is still',
    'STRIPE_WEBHOOK_SECRET is missing',
  ])
    expect(said).toContain(mistake);
  expect(said).not.toContain('hunter2');
});

test('no example from .env.example passes for a setting', () => {
  const examples = readFileSync(fromRoot('.env.example'), 'utf8').matchAll(
    /^# (\w+(?:URL|FROM|KEY|SECRET))=(.+)$/gm,
  );
  const settings = Object.fromEntries([...examples].map(([, name, value]) => [name, value]));
  const { mistakes } = checkSettings(settings, SITE);
  const named = mistakes.flatMap((mistake) => /^(\w+) (is still|ends in dots)/.exec(mistake)?.[1] ?? []);
  expect(named.sort()).toEqual(Object.keys(settings).sort());
  expect(named).toContain('STRIPE_SECRET_KEY');
});

test('a mail server on the port that Google blocks is refused', () => {
  expect(checkSettings({ SMTP_URL: `${SMTP_URL}:25` }, SITE).mistakes).toEqual([
    expect.stringContaining('port 25'),
  ]);
});

test('each sample is named by its file and line', () => {
  expect(samplesLeftOut()).toContainEqual(
    expect.stringMatching(/^content\/testimonials\.yaml, line \d+: \S/),
  );
});
