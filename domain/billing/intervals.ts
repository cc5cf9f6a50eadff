export const INTERVALS = ['month', 'year'] as const;
export type Interval = (typeof INTERVALS)[number];
