import { isSlip } from '#domain/text/slips.ts';
import { plainWords } from '#domain/text/words.ts';

const SAME_AS: Record<string, string> = {
  wanna: 'want to',
  gonna: 'going to',
  im: 'i am',
  ive: 'i have',
  id: 'i would',
  wont: 'will not',
  dont: 'do not',
  doesnt: 'does not',
  didnt: 'did not',
  isnt: 'is not',
  wasnt: 'was not',
  werent: 'were not',
  wouldnt: 'would not',
  cannot: 'cant',
  theres: 'there is',
  whats: 'what is',
  theyd: 'they would',
  theyll: 'they will',
  noone: 'nobody',
  wud: 'would',
  wld: 'would',
  shant: 'will not',
  tonite: 'tonight',
  '2nite': 'tonight',
  tmrw: 'tomorrow',
  tmr: 'tomorrow',
  '2moro': 'tomorrow',
  rn: 'now',
  bf: 'boyfriend',
  gf: 'girlfriend',
  u: 'you',
};

const LOOKS_LIKE: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Real words that are one slip away from an alarming one. */
const INNOCENT = new Set(
  'nose beach breach blames blazes piston shogun gnu overdone homeless tables wordless hapless bridle stranger strangle changing banging'.split(
    ' ',
  ),
);

const LONGEST_SPLIT = 8;
const LONGEST_WORD = 40;

const spelledOut = (words: string[]): string =>
  words
    .map((word) => (Object.hasOwn(SAME_AS, word) ? SAME_AS[word] : word))
    .join(' ')
    .replace(/\bcan not\b/g, 'cant')
    .replace(/\bno one\b/g, 'nobody')
    .replace(/\bany more\b/g, 'anymore');

const clausesOf = (text: string): string[][] =>
  text.split(/[.!?,;:\n]+(?=\s|$)|\n/).map((clause) => plainWords(clause).split(' '));
const reading = (clauses: string[][]): string => clauses.map((words) => `${spelledOut(words)} .`).join(' ');

/** The words of a message as it was typed, with a full stop for a word after each clause. */
export const typedWords = (message: string): string[] =>
  reading(clausesOf(message.replace(/[\s.!]+$/, ''))).split(/ +/);

/**
 * Makes a function that gives two readings of a message, as plain words with a full stop after each clause: as it was
 * typed, and mended towards `vocabulary`. Mending can misread a word, so a sign in either reading counts.
 */
export function speller(vocabulary: string[]): (message: string) => string[] {
  const known = new Set([...vocabulary, ...Object.keys(SAME_AS)]);
  const longestFirst = [...known].sort((a, b) => b.length - a.length);

  /** "s u i c i d e" and "my self". */
  function joined(words: string[]): string[] {
    const whole: string[] = [];
    for (let at = 0; at < words.length;) {
      let length = Math.min(LONGEST_SPLIT, words.length - at);
      while (length > 1 && !known.has(words.slice(at, at + length).join(''))) length--;
      whole.push(words.slice(at, at + length).join(''));
      at += length;
    }
    return whole;
  }

  /** "killmyself". */
  function parted(run: string): string[] | undefined {
    const upTo: (string[] | undefined)[] = [[]];
    for (let end = 1; end <= run.length; end++) {
      const start = upTo.findIndex((words, from) => words && known.has(run.slice(from, end)));
      upTo[end] = start < 0 ? undefined : [...(upTo[start] ?? []), run.slice(start, end)];
    }
    return upTo.at(-1);
  }

  function mended(word: string): string[] {
    if (word.length < 3 || word.length > LONGEST_WORD || known.has(word) || INNOCENT.has(word)) return [word];
    const meant = longestFirst.find((candidate) => isSlip(word, candidate));
    return meant ? [meant] : (parted(word) ?? [word]);
  }

  return (message) => {
    // "Worth less" is not "worthless" with a slip.
    const undisguised = message
      .replace(/worth less/gi, 'worth under')
      .replace(/(?<=\p{L})[01345@$!](?=\p{L})/gu, (sign) => LOOKS_LIKE[sign] ?? sign);
    return [
      reading(clausesOf(message)),
      reading(clausesOf(undisguised).map((words) => joined(words).flatMap(mended))),
    ];
  };
}
