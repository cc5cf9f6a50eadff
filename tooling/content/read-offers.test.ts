import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compileCatalogue } from './compile-catalogue.ts';
import { onDisk } from './content-path.ts';

test('an offer can be for one type of session, and one that names no type stops the build', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kokoro-offers-'));
  cpSync(onDisk('content'), folder, { recursive: true });
  vi.stubEnv('KOKORO_CONTENT', folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  function offerFor(type) {
    const fields = `title: Two\nsummary: S\nprice: 500\nsessions: 2\nvalidMonths: 6\nsessionType: ${type}`;
    writeFileSync(join(folder, 'offers/two.md'), `---\n${fields}\n---\nText.\n`);
    return compileCatalogue({ samples: true }).offers.find(({ offerId }) => offerId === 'two');
  }

  for (const name of ['survey', 'Orchard survey']) expect(offerFor(name).gives.sessionType).toBe('survey');
  expect(() => offerFor('visit')).toThrow(
    /^content\/offers\/two\.md: "sessionType" must be Coaching session, Pruning lesson, Orchard survey,? or Quick check/,
  );
});
