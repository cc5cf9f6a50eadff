// It is JSON because `kokoro init`, which is plain JavaScript, reads it too.
import american from './american.json' with { type: 'json' };

/** It knows the British words that the product's own wording uses, and no others. */
export function inAmerican(text: string): string {
  const words: Record<string, string> = american.words;
  return text.replace(new RegExp(`\\b(${Object.keys(words).join('|')})\\b`, 'gi'), (word) => {
    const theirs = words[word.toLowerCase()] ?? word;
    return /^[A-Z]/.test(word) ? theirs.charAt(0).toUpperCase() + theirs.slice(1) : theirs;
  });
}
