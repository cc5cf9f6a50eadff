/** An illustration of what a year's fees would have to bring back. It is no forecast. */
export function illustrateReturn(
  monthly: number,
): Record<'annual' | 'conservative' | 'potential' | 'netGain', number> {
  const annual = 12 * monthly;
  return { annual, conservative: 3 * annual, potential: 10 * annual, netGain: 3 * annual - annual };
}
