import { wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { brandSchema } from './brand.ts';
import { paletteOf } from './palette.ts';

const one = fc.oneof(
  fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`),
  fc.constantFrom('white', 'black', 'yellow', 'Lime', 'grey'),
);
const colour = fc.array(one, { minLength: 1, maxLength: 2 }).map((themes) => themes.join(' / '));
const colours = fc.record(
  { main: colour, second: colour, third: colour, paper: colour },
  { requiredKeys: ['main'] },
);
const paletteFor = (brand) => paletteOf(brandSchema.parse(brand));

test('whatever the colours, all text can be read on every background, in both themes', async () => {
  await fc.assert(
    fc.property(fc.record({ colours }), (brand) => {
      for (const { paper, surface, wash, line, edge, ...texts } of Object.values(paletteFor(brand))) {
        const faintest = (text) =>
          Math.min(...[paper, surface, wash].map((behind) => wcagContrast(text, behind)));
        expect(Math.min(...Object.values(texts).map(faintest))).toBeGreaterThanOrEqual(5);
        expect(faintest(edge)).toBeGreaterThanOrEqual(3);
        expect(line).not.toBe(paper);
      }
    }),
  );
});

test('a colour that can be read is used as it is, and an error is red whatever the brand', () => {
  const { light } = paletteFor({ colours: { main: '#0F5C6E', second: 'darkgreen' } });
  expect(light).toMatchObject({ mind: '#0f5c6e', action: '#0f5c6e', bad: '#b3372a' });
  expect(new Set([light.heart, light.mind, light.spirit]).size).toBe(3);
});
