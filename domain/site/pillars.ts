export const PILLARS = ['heart', 'mind', 'spirit'] as const;

export type Pillar = (typeof PILLARS)[number];
