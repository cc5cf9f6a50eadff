import { defineConfig } from '@playwright/test';
import { OFFLINE_FLAGS } from '#local/programs/browser.ts';
import { AMERICAN_FIXTURE, FIXTURE } from '#local/suite/fixture.ts';

process.env.KOKORO_CONTENT = FIXTURE;

const [ALONE, MONTHS, MODEL, SHIPPED, AMERICAN] = [
  '*.alone.spec.ts',
  'engagement.spec.ts',
  '*.model.spec.ts',
  'shipped-pages.spec.ts',
  'another-business.spec.ts',
];

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/browser',
  // More workers than cores, because a test spends much of its time waiting.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // So that a missing button fails its test at once, and not at the end of a long one's time.
    actionTimeout: 45_000,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    viewport: { width: 1440, height: 900 },
    // Without a GPU, drawing the pulse of a loading screen costs as much as the page itself.
    reducedMotion: 'reduce',
    // Each browser would otherwise fetch the whole member app. `offline.spec.ts` allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.TEST_BROWSER, args: OFFLINE_FLAGS },
  },
  projects: [
    // The clock and the reset are global, so tests that use them run one at a time, on a stack of their own.
    {
      name: 'alone',
      testMatch: ALONE,
      workers: 1,
      fullyParallel: false,
      use: { ownStack: { demo: true, content: FIXTURE, built: 'TEST_SITE', isEdited: true } },
    },
    // Three months pass here, after which the demo is of no use to another test.
    {
      name: 'months',
      testMatch: MONTHS,
      use: { ownStack: { demo: true, content: FIXTURE, built: 'TEST_SITE', isEdited: true } },
    },
    // Its API has a language model, which each test tells what to say.
    {
      name: 'model',
      testMatch: MODEL,
      workers: 1,
      fullyParallel: false,
      use: { ownStack: { demo: true, content: FIXTURE, built: 'TEST_SITE', provider: 'vertex' } },
    },
    {
      name: 'shipped',
      testMatch: SHIPPED,
      workers: 1,
      use: { ownStack: { demo: false, content: 'content', built: 'TEST_SHIPPED_SITE' } },
    },
    {
      name: 'american',
      testMatch: AMERICAN,
      workers: 1,
      fullyParallel: false,
      use: {
        locale: 'en-US',
        timezoneId: 'America/Chicago',
        ownStack: { demo: true, content: AMERICAN_FIXTURE, built: 'TEST_AMERICAN_SITE' },
      },
    },
    { name: 'shared', testIgnore: [ALONE, MONTHS, MODEL, SHIPPED, AMERICAN] },
  ],
});
