// `#business`: what code of every kind needs to know of the business before it runs. Node reads it from the content
// here. A bundle gets only the values, from `inline.ts`, so each export is plain data. Nothing imported here may import it.
import { globSync } from 'node:fs';
import type * as z from 'zod';
import { FONT_PAIRS } from '#domain/brand/fonts.ts';
import { paletteOf } from '#domain/brand/palette.ts';
import { parseYaml } from '#domain/content/parse-yaml.ts';
import { customsIn } from '#domain/place/customs.ts';
import { countryOf } from '#domain/place/locale.ts';
import { isMarkdown } from '#domain/publishing/file-parts.ts';
import { questionnaireSchema } from '#domain/sales/onboarding/questionnaire.ts';
import { categoriesSchema } from '#domain/site/categories.ts';
import { settingsSchema } from '#domain/site/settings.ts';
import { shapeOf } from '#domain/site/shape.ts';
import { onDisk } from '../content/content-path.ts';
import { readContentFile } from '../content/read-content.ts';
import { readBrand } from './read-brand.ts';
import { readPicture } from './read-picture.ts';

function read<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> {
  return parseYaml(`content/${name}.yaml`, readContentFile(`content/${name}.yaml`), schema);
}

const settings = read('site', settingsSchema);
const brand = readBrand();

export const { locale: LOCALE, region: REGION } = settings;
export const {
  spelling: SPELLING,
  paper: PAPER,
  taxName: TAX_NAME,
  callingCode: CALLING_CODE,
} = customsIn(countryOf(LOCALE));

const CONTENT_FILES = globSync('{*,pages/*,offers/*.md}', { cwd: onDisk('content') })
  .map((file) => file.replace('\\', '/'))
  .sort();
export const {
  turnedOff: TURNED_OFF,
  gone: GONE,
  ownPages: OWN_PAGES,
} = shapeOf(CONTENT_FILES, settings.turnedOff);
export const HAS_WRITTEN_PAGES = CONTENT_FILES.some((file) => file.startsWith('pages/') && isMarkdown(file));

export const CATEGORIES = read('categories', categoriesSchema);
export const ONBOARDING = read('onboarding', questionnaireSchema);

/** What the three pillars are called, and the screen that joins them. */
export const NAMES = brand.names;
export const FONTS = FONT_PAIRS[brand.fonts];
/** Pages have these as CSS tokens. `COLOUR` is for what CSS cannot reach: email, PDFs, icons and share images. */
export const { light: COLOUR, dark: DARK_COLOUR } = paletteOf(brand);

/** Three times the size at which the header shows it. */
const LOGO_SIZE = { width: 600, height: 120 };

export const PICTURES = {
  logo: brand.logo ? await readPicture(brand.logo, LOGO_SIZE) : undefined,
  'dark-logo': brand.darkLogo ? await readPicture(brand.darkLogo, LOGO_SIZE) : undefined,
  icon: brand.icon ? await readPicture(brand.icon, { width: 512, height: 512 }) : undefined,
};

/** Those that there are, without their bytes, for code that only links to them. */
export const MARKS = Object.fromEntries(
  Object.entries(PICTURES).flatMap(([name, one]) =>
    one ? [[name, { width: one.width, height: one.height }]] : [],
  ),
) as Partial<Record<keyof typeof PICTURES, { width: number; height: number }>>;
