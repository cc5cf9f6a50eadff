export function oneDecimal(value: number): number {
  return Math.round(value * 10) / 10;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
