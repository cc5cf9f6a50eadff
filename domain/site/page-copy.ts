import * as z from 'zod';
import { PILLARS } from './pillars.ts';

const titled = z.strictObject({ title: z.string(), text: z.string() });
const meta = z.strictObject({ title: z.string(), description: z.string() });

export const homeCopySchema = z.strictObject({
  meta,
  hero: titled.extend({ benefits: z.array(z.string()), note: z.string() }),
  pillars: z.array(titled.extend({ pillar: z.enum(PILLARS) })),
  method: titled.extend({ steps: z.array(titled.extend({ when: z.string() })) }),
  plans: titled,
  closing: titled,
});

export const pricingCopySchema = z.strictObject({
  meta,
  hero: titled,
  philosophy: titled.extend({ quote: z.string() }),
  questions: z.array(z.strictObject({ question: z.string(), answer: z.string() })),
  closing: titled,
});

export const blogCopySchema = z.strictObject({ meta, hero: titled, closing: titled });

export const authCopySchema = z.strictObject({ title: z.string(), points: z.array(titled) });
