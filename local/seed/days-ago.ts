import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';

/** The same dependencies with the clock turned back, so that history is made by the product's own operations. */
export function daysAgo(dependencies: Dependencies, days: number): Dependencies {
  return { ...dependencies, clock: { now: () => after(dependencies.clock.now(), -days * DAY) } };
}
