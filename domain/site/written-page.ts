import type * as z from 'zod';
import { frontMatter, writtenText } from '#domain/content/written.ts';
import { formerAddresses } from './former-addresses.ts';

/** `content/pages/NAME.md`: a page that is one long text, and not a choice of sections. */
export const writtenPageSchema = frontMatter({
  title: writtenText,
  description: writtenText.optional().meta({ title: 'Description for search engines', widget: 'long' }),
  formerAddresses,
});

export type WrittenPage = z.output<typeof writtenPageSchema>;
