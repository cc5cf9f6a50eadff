import * as z from 'zod';
import { localeSchema } from '#domain/place/locale.ts';
import { partsSchema } from './parts.ts';

/** The fields of `content/site.yaml` that are built into the code, through `#business`. */
export const settingsSchema = z.object({
  locale: localeSchema,
  region: z
    .string()
    .regex(/^[a-z]+-[a-z]+\d+$/, 'must be a Google Cloud region, like europe-west1 or us-central1')
    .default('europe-west1'),
  turnedOff: partsSchema,
});
