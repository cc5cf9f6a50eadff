import { defineConfig } from 'vitest/config';

// Time limits here only stop a hung test. Nothing is asserted about speed.
const patient = { testTimeout: 120_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    // Many tests make a service fail on purpose, and what it then logs is worth seeing only if the test fails.
    silent: 'passed-only',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{domain,functions/src,local,src,tooling}/**/*.test.ts'],
          setupFiles: ['tests/support/seed-properties.ts'],
          ...patient,
        },
      },
      {
        test: {
          name: 'api',
          include: ['tests/{api,rules}/**/*.test.ts'],
          isolate: false,
          maxWorkers: 2,
          ...patient,
        },
      },
      { test: { name: 'release', include: ['tests/release/**/*.test.ts'], ...patient } },
    ],
  },
});
