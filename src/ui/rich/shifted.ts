const PLAIN = '0123456789+-=()';
const WAYS = { raised: ['⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾', '^'], lowered: ['₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎', '_'] } as const;

export type Way = keyof typeof WAYS;

/**
 * Markdown has no raised text, and ten to the sixth must not become 106. This gives `digits` to stand in its place, or
 * else a `sign` to go before it. An ordinal or a trade mark reads well with none.
 */
export function shifted(written: string, way: Way): { digits?: string; sign: string } {
  const [text, [letters, sign]] = [written.trim(), WAYS[way]];
  if (/^[\d+=()-]+$/.test(text))
    return { digits: text.replace(/./g, (letter) => letters.charAt(PLAIN.indexOf(letter))), sign: '' };
  return { sign: /^(st|nd|rd|th|TM|[^\p{L}\p{N}].*|)$/u.test(text) ? '' : sign };
}
