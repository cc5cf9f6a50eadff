type Span = [number, number];

const STEPS_WANTED = 4;

/** Maps one span onto another. A span of no length lands in the middle. */
export function scale([from, to]: Span, [start, end]: Span): (value: number) => number {
  return (value) => start + (end - start) * (from === to ? 0.5 : (value - from) / (to - from));
}

/** About five round figures, evenly spaced, from at most `low` to at least `high`. */
export function ticksOver([low, high]: Span): number[] {
  if (!(high > low)) return [Number.isFinite(low) ? low : 0];
  const rough = (high - low) / STEPS_WANTED;
  const power = 10 ** Math.floor(Math.log10(rough));
  const ratio = rough / power;
  const step = power * (ratio > 7 ? 10 : ratio > 3.2 ? 5 : ratio > 1.4 ? 2 : 1);
  // Binary fractions would otherwise make 0.3 into 0.30000000000000004.
  const tidy = (value: number): number => Number(value.toPrecision(15));
  const first = Math.floor(tidy(low / step));
  return Array.from({ length: Math.ceil(tidy(high / step)) - first + 1 }, (_, index) =>
    tidy((first + index) * step),
  );
}
