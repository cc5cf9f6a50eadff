import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeSearchIndex } from './search-index.ts';

const page = (url, text) => ({
  url,
  content: `<html lang="en-GB"><body><main data-pagefind-body><p>${text}</p></main></body></html>`,
});

test('the site’s search finds words in every script', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'kokoro-search-'));
  onTestFinished(() => {
    vi.unstubAllGlobals();
    rmSync(directory, { recursive: true });
  });
  await writeSearchIndex(directory, [
    page('/a', 'Łódź, Hauptstraße, £5,000. 明日は東京で講演をします。'),
    page('/b', 'Nothing of the kind.'),
  ]);
  vi.stubGlobal(
    'fetch',
    async (url) =>
      new Response(readFileSync(join(directory, /pagefind\/(?!.*pagefind\/)[^?]*/.exec(url)[0]))),
  );
  const { search } = await import(join(directory, 'pagefind/pagefind.js'));
  const found = async (term) => (await search(term)).results.length;
  expect(await Promise.all(['lodz', 'hauptstrasse', '5000', '東京', '京都', '???'].map(found))).toEqual([
    1, 1, 1, 1, 0, 0,
  ]);
});
