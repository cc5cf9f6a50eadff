import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { STARTER_FILES } from '#local/starter-files.js';
import { catalogueOf } from '../support/catalogue.ts';

const NOT_SOURCE =
  /^(\.git|\.astro|\.cache|\.data.*|\.env|\.env\.production|\.firebase|\.tools|\.DS_Store|dist|node_modules|test-results|.*\.(log|tgz))$/;
const sourcesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) =>
      statSync(join(folder, name)).isDirectory()
        ? sourcesIn(join(folder, name)).map((file) => join(name, file))
        : [name],
    );

test('a site made from the packed package has every source file, and none of the private ones', () => {
  const outside = mkdtempSync(join(tmpdir(), 'kokoro-init-'));
  onTestFinished(() => rmSync(outside, { recursive: true }));
  const installed = join(outside, 'node_modules/kokoro');
  mkdirSync(installed, { recursive: true });
  const tarball = spawnSync('npm', ['pack', '--silent', '--pack-destination', outside], {
    encoding: 'utf8',
  }).stdout.trim();
  spawnSync('tar', ['-xzf', join(outside, tarball), '-C', installed, '--strip-components=1']);
  const kokoro = (...args) =>
    spawnSync(process.execPath, [join(installed, 'local/init.js'), ...args], {
      cwd: outside,
      encoding: 'utf8',
    });

  expect(kokoro('init', 'my site', '--example').stdout).toContain('npm start');
  const site = join(outside, 'my site');
  expect(sourcesIn(site)).toEqual(sourcesIn('.'));
  expect(
    ['.env', '.env.production', 'functions/dist'].filter((name) => existsSync(join(site, name))),
  ).toEqual([]);
  expect(readFileSync(join(site, 'package-lock.json')).equals(readFileSync('package-lock.json'))).toBe(true);
  for (const name of Object.keys(STARTER_FILES))
    expect(
      readFileSync(join(site, name)).equals(readFileSync(name)),
      `the copy of ${name}: run npm run format`,
    ).toBe(true);

  expect(kokoro('init', 'my site')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not an empty folder'),
  });
  const plans = ['--plan', 'Inner Circle: ¥150,000 a year, 2 sessions', '--plan', 'Débutant: free'];
  expect(kokoro('init', 'theirs', '--country', 'Japan', '--currency', 'USD', ...plans)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a price in USD'),
  });
  expect(existsSync(join(outside, 'theirs'))).toBe(false);
  expect(
    kokoro('init', 'theirs', '--name', 'O’Neil: "No. 1" & Co', '--country', 'Japan', ...plans).status,
  ).toBe(0);
  const content = join(outside, 'theirs/content');
  expect(catalogueOf(relative('.', content), { samples: true })).toMatchObject({
    site: {
      name: 'O’Neil: "No. 1" & Co',
      locale: 'en-JP',
      timeZone: 'Asia/Tokyo',
      region: 'asia-northeast1',
    },
    pricing: {
      currency: 'jpy',
      plans: [
        { id: 'debutant', price: 0 },
        { id: 'inner-circle', yearlyPrice: 150_000, coachingSessions: 2 },
      ],
    },
  });
  for (const file of sourcesIn(content))
    expect
      .soft(
        /Irreplaceable Choice|sample: true|roiExpected|<<\w+>>/.exec(
          readFileSync(join(content, file), 'utf8'),
        )?.[0],
        file,
      )
      .toBeUndefined();

  expect(kokoro()).toMatchObject({ status: 1, stderr: expect.stringContaining('kokoro init DIR') });
});
