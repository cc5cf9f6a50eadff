import { slugify } from '#domain/text/words.ts';

/** Finds a plan however it is spelt: `mind`, `Mind Path`, `mind-mastery`, `spirit_aligned`. */
export function readPlan<Named extends { id: string; name: string }>(
  written: string,
  plans: Named[],
): Named | undefined {
  const slug = slugify(written);
  return (
    plans.find(({ id }) => id === slug) ??
    plans.find(({ name }) => slugify(name) === slug) ??
    plans.find(({ id }) => id === slug.replace(/-(path|plan|driven|mastery|aligned)$/, ''))
  );
}
