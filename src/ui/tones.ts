/** Class names are spelt out in full, because Tailwind finds them by reading the source. */
export const TEXT_TONE = {
  heart: 'text-heart',
  mind: 'text-mind',
  spirit: 'text-spirit',
  good: 'text-good',
  caution: 'text-caution',
  bad: 'text-bad',
  muted: 'text-muted',
} as const;

export type Tone = keyof typeof TEXT_TONE;
