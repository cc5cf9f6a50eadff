import * as z from 'zod';
import { LONGEST_PERIOD, USUAL_PERIOD } from '#domain/consoles/overview/trend.ts';

export const periodQuery = z.object({
  days: z.coerce.number<number>().int().min(1).max(LONGEST_PERIOD).default(USUAL_PERIOD),
});
