import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEMO_PASSWORD } from '#local/seed/demo-accounts.ts';
import { pagesIn } from '../support/built-site.ts';

const built = globSync(['dist/**/*.{html,js,json,xml}', 'functions/dist/**/*.{js,json}']);

test('the production build holds nothing of the demo', () => {
  expect(pagesIn('dist').map(({ path }) => path)).toContain('/');
  for (const file of built) {
    const text = readFileSync(file, 'utf8');
    for (const trace of [DEMO_PASSWORD, '/__local', '"sample":true'])
      expect.soft(text.includes(trace), `${trace} in ${file}`).toBe(false);
  }
});
