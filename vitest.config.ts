import { defineConfig } from 'vitest/config';
import { TEST_FILES } from './local/suite/areas.ts';
import { FIXTURE } from './local/suite/fixture.ts';

// Time limits here only stop a hung test. Nothing is asserted about speed.
const patient = { testTimeout: 120_000, hookTimeout: 240_000 };

// Node runs the source as it does in the local stack, and each worker loads it once.
const lean = { isolate: false, experimental: { viteModuleRunner: false, nodeLoader: false } };

const env = { KOKORO_CONTENT: FIXTURE };

export default defineConfig({
  test: {
    // Many tests make a service fail on purpose, and what it then logs is worth seeing only if the test fails.
    silent: 'passed-only',
    projects: [
      {
        test: {
          name: 'unit',
          include: [TEST_FILES.unit],
          setupFiles: ['tests/support/seed-properties.ts'],
          env,
          ...lean,
          ...patient,
        },
      },
      // More workers than cores, because the emulator makes a contended transaction wait for seconds.
      { test: { name: 'api', include: [TEST_FILES.api], env, maxWorkers: 4, ...lean, ...patient } },
      { test: { name: 'release', include: ['tests/release/**/*.test.ts'], ...patient } },
      // `npm run bench -- content` measures what ships. No run of `npm test` includes it.
      { test: { name: 'content', include: ['tests/content/**/*.test.ts'], ...lean, ...patient } },
      // Nor does any include `npm run eval`, in which a model may take seconds over each of hundreds of questions.
      { test: { name: 'eval', include: ['tests/eval/*.test.ts'], ...lean, ...patient, testTimeout: 0 } },
    ],
  },
});
