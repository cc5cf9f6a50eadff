import { defineConfig } from '@playwright/test';
import { OFFLINE_FLAGS } from '#local/programs/browser.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${process.env.TEST_PORT}`,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROME_PATH, args: OFFLINE_FLAGS },
  },
  projects: [
    { name: 'shared', testIgnore: '*.alone.spec.ts' },
    // The clock and the reset are global, so tests that use them run last, one at a time.
    {
      name: 'alone',
      testMatch: '*.alone.spec.ts',
      dependencies: ['shared'],
      workers: 1,
      fullyParallel: false,
    },
  ],
});
