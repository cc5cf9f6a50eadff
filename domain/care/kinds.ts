/** With `unsure`, the person is asked gently whether they are safe, and shown the help. */
export const CONCERNS = ['crisis', 'unsure', 'medical'] as const;
export type Concern = (typeof CONCERNS)[number];
