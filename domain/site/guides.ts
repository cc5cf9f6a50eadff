import { CATEGORIES } from '#business';
import { frontMatter, oneOf, writtenText, yesOrNo } from '#domain/content/written.ts';

/** The fields of a file in `content/guides/`. */
export const guideSchema = frontMatter({
  title: writtenText,
  description: writtenText,
  type: writtenText.default('Guide'),
  category: oneOf(CATEGORIES.guides),
  featured: yesOrNo.default(false),
});

/** The fields of a file in `content/downloads/`. */
export const downloadSchema = frontMatter({ title: writtenText, subtitle: writtenText.default('') });
