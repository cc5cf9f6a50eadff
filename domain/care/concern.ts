import { plainWords } from '../text/words.ts';
import type { Concern } from './kinds.ts';
import { IDIOMS, IN_OTHER_LANGUAGES, MEDICAL, SIGNS } from './signs.ts';
import { speller } from './spelling.ts';

const YES =
  /^(yes|yeah|yea|yep|y|maybe|sometimes|sort of|kind of|kinda|a (bit|little)|possibly|perhaps|i (am|do|have)$|i think so|i might|(im |i am )?not (sure|safe|ok|okay|really safe)|i dont know|i do not know|idk)\b/;
const NO = /^(no|nope|nah|not at all|of course not|(im|i am) (fine|ok|okay|safe|alright|all right))\b/;

function compile(): {
  read: (message: string) => string[];
  idioms: RegExp;
  kinds: { sure: RegExp; hints: RegExp }[];
  medical: RegExp;
} {
  const anyOf = (patterns: string[], flags = ''): RegExp =>
    new RegExp(`\\b(?:${patterns.join('|').replaceAll('~', '(?:\\w+ ){0,4}')})\\b`, flags);
  const kinds = Object.values(SIGNS);
  const source = [...kinds.flatMap(({ sure, hints }) => [...sure, ...hints]), ...IDIOMS].join(' ');
  return {
    read: speller(source.replace(/\\[a-z]/g, '').match(/[a-z]+/g) ?? []),
    idioms: anyOf(IDIOMS, 'g'),
    kinds: kinds.map(({ sure, hints }) => ({ sure: anyOf(sure), hints: anyOf(hints) })),
    medical: anyOf(MEDICAL),
  };
}

let compiled: ReturnType<typeof compile> | undefined;

/**
 * Whether a message calls for real help in place of coaching. It would rather ask once too often.
 * `wasAsked` says that the last reply was the gentle question, to which a bare "yes" or "maybe" is an answer.
 */
export function concernIn(message: string, wasAsked = false): Concern | undefined {
  const { read, idioms, kinds, medical } = (compiled ??= compile());
  const [typed = '', mended = ''] = read(message).map((reading) => reading.replace(idioms, 'idiom'));
  const shows = (signs: RegExp): boolean => signs.test(typed) || signs.test(mended);
  const hinted = kinds.filter(({ hints }) => shows(hints)).length;

  if (kinds.some(({ sure }) => shows(sure)) || IN_OTHER_LANGUAGES.test(message) || hinted > 1)
    return 'crisis';
  if (wasAsked && (YES.test(plainWords(message)) || (hinted > 0 && !saysTheyAreSafe(message))))
    return 'crisis';
  if (hinted > 0 && !wasAsked) return 'unsure';
  return medical.test(typed) ? 'medical' : undefined;
}

/** A "no" to the gentle question. */
export function saysTheyAreSafe(message: string): boolean {
  return NO.test(plainWords(message));
}
