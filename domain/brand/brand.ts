import { formatHex } from 'culori';
import * as z from 'zod';
import { frontMatter, oneOf, writtenText } from '#domain/content/written.ts';
import { FONT_PAIRS, type FontPair } from './fonts.ts';

/** One colour, or one for each theme with a slash between. They share a line so that changing one cannot leave the other behind. */
const colour = z.string().transform((written, context) => {
  const [light, dark, ...more] = written.split('/').map((one) => formatHex(one.trim().toLowerCase()) ?? '');
  if (light && dark !== '' && more.length === 0) return { light, dark };
  context.addIssue(`must be a code like '#1F6F6B', or a name like teal, not "${written}"`);
  return z.NEVER;
});

const picture = z
  .string()
  .regex(
    /\.(svg|png|jpe?g|webp|avif)$/i,
    'must be an SVG, PNG, JPEG, WebP or AVIF file, like images/logo.png',
  );

const colours = z.strictObject({
  main: colour,
  second: colour.optional(),
  third: colour.optional(),
  paper: colour.optional(),
});

/** `content/brand.yaml`. */
export const brandSchema = frontMatter({
  colours,
  buttons: oneOf(['main', 'ink']).default('main'),
  fonts: oneOf(Object.keys(FONT_PAIRS) as [FontPair]).default('book'),
  logo: picture.optional(),
  darkLogo: picture.optional(),
  icon: picture.optional(),
  names: z
    .strictObject({
      heart: writtenText.default('Heart'),
      mind: writtenText.default('Mind'),
      spirit: writtenText.default('Spirit'),
      kokoro: writtenText.default('Kokoro'),
    })
    .prefault({}),
});

export type Brand = z.output<typeof brandSchema>;
