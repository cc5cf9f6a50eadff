import * as z from 'zod';
import type { testimonialsSchema } from '#domain/site/stories.ts';
import { line, requiredLine } from '#domain/text/fields.ts';
import { plain, told } from './case-study.ts';

const STARS = 'Choose from 1 to 5 stars';

export const praiseSchema = z.object({
  quote: told('Your testimonial'),
  author: requiredLine('The name to show'),
  title: line('Your role').default(''),
  company: line('Your company').default(''),
  stars: z.int(STARS).min(1, STARS).max(5, STARS),
});
export type Praise = z.output<typeof praiseSchema>;

/** An entry for `content/testimonials.yaml`. */
export function testimonialOf({
  quote,
  author,
  title,
  company,
  stars,
}: Praise): z.input<typeof testimonialsSchema>[number] {
  return {
    quote: plain(quote),
    author: plain(author),
    ...(title && { title: plain(title) }),
    ...(company && { company: plain(company) }),
    stars,
  };
}
