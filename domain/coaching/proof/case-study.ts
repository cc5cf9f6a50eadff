import * as z from 'zod';
import { PILLARS } from '#domain/site/pillars.ts';
import type { caseStudiesSchema } from '#domain/site/stories.ts';
import { plural } from '#domain/text/counts.ts';
import { paragraphs, requiredLine } from '#domain/text/fields.ts';
import type { Report } from './report.ts';

const LONGEST = 600;

export function told(label: string): z.ZodString {
  return paragraphs(label, LONGEST).min(1, `${label} is required`);
}

export const storyFormSchema = z.object({
  client: requiredLine('How to describe you'),
  title: requiredLine('The headline'),
  challenge: told('Where you started'),
  solution: told('What you did'),
  testimonial: told('Your quote'),
  /** The results that the member ticked, word for word. */
  results: z.array(z.string()).min(1, 'Choose at least one result'),
  includesHealth: z.boolean().default(false),
});

export const storySchema = storyFormSchema.extend({ pillar: z.enum(PILLARS), category: z.string() });
export type Story = z.output<typeof storySchema>;

/** The sentences that a case study may quote. Each says where its figures came from. */
export function quotableResults({ rows, daysPractised, day }: Report): { text: string; isHealth: boolean }[] {
  const moved = rows
    .filter(({ section, direction }) => section !== 'practice' && direction !== 'level')
    .map(({ label, baseline, now, source, isHealth }) => ({
      text: `${label} went from ${baseline} to ${now} (${source.toLowerCase()})`,
      isHealth,
    }));
  const practice = `Finished the daily practice on ${daysPractised} of ${plural(day, 'day')}`;
  return daysPractised > 0 ? [...moved, { text: practice, isHealth: false }] : moved;
}

/** In `content/`, a word in braces would be taken for a fact to fill in. */
export const plain = (text: string): string => text.replaceAll('{', '(').replaceAll('}', ')');

/** An entry for `content/case-studies.yaml`. */
export function entryOf(story: Story): z.input<typeof caseStudiesSchema>[number] {
  return {
    client: plain(story.client),
    category: story.category,
    pillar: story.pillar,
    title: plain(story.title),
    challenge: plain(story.challenge),
    solution: plain(story.solution),
    results: story.results.map(plain),
    testimonial: plain(story.testimonial),
  };
}
