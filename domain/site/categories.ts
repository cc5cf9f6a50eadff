import * as z from 'zod';
import { writtenList } from '#domain/content/written.ts';

const names = writtenList
  .refine((list) => list.length > 0, 'must name at least one')
  .transform((list) => list as [string, ...string[]]);

/** `content/categories.yaml`. */
export const categoriesSchema = z.strictObject({ blog: names, guides: names });
