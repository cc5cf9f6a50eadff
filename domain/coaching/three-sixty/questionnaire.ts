import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenText } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';

/** `content/three-sixty.yaml`. */
export const threeSixtiesSchema = z
  .array(z.strictObject({ id: slug, title: writtenText }))
  .superRefine(uniqueIds);
export type ThreeSixty = z.output<typeof threeSixtiesSchema>[number];
