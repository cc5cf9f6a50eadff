/** Finds a plan by its id, however that is spelt: `mind`, `Mind Path`, `mind-mastery`, `spirit_aligned`. */
export function readPlan<Plan extends { id: string }>(written: string, plans: Plan[]): Plan | undefined {
  const slug = written
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '-');
  return (
    plans.find(({ id }) => id === slug) ??
    plans.find(({ id }) => id === slug.replace(/-(path|plan|driven|mastery|aligned)$/, ''))
  );
}
