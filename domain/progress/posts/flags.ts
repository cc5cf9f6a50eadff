import { isEveryday } from '#domain/text/everyday-words.ts';

export interface Flag {
  kind: 'name' | 'figure' | 'contact';
  text: string;
  start: number;
}

const NUMBER_WORD =
  '(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|(?:thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion|half|double)';
const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{M}&'’-]*`;

const CANDIDATE = new RegExp(
  [
    String.raw`(?<contact>(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://\S+|(?<!\w)@\w+)`,
    String.raw`(?<figure>\p{Sc}?\d(?:[\d,.:/ ]*\d)?(?:%|k\b|m\b|bn\b)?)`,
    String.raw`(?<word>[\p{L}][\p{L}\p{M}&'’-]*)`,
  ].join('|'),
  'gu',
);
const IS_NUMBER = new RegExp(`^${NUMBER_WORD}(?:-\\w+)?$`, 'i');
const IS_CAPITALISED = new RegExp(`^${CAPITALISED}$`, 'u');
/** Diaries drop the "I": "Waited a day" opens with a verb, and "Ahmed waited" does not. */
const OPENING_VERB =
  /^\p{L}{3,}(ed|ing) (a|an|the|my|our|his|her|their|it|this|that|some|for|to|up|out|down|about)\b/u;
const OPENING_FEELING =
  /^(Proud|Glad|Happy|Sad|Angry|Afraid|Anxious|Nervous|Grateful|Thankful|Tired|Worried|Pleased|Sorry|Calm)$/;
const NEVER_A_NAME = /^(I(['’]\w+)?|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?)$/;

/**
 * What may identify somebody or give away a confidence. It errs towards flagging: a word that opens a sentence is
 * passed only if it is an everyday one, reads as a verb or a feeling, or is also used in lower case.
 */
export function flagsIn(text: string): Flag[] {
  const lowerCase = new Set(text.match(/(?<!\p{L})\p{Ll}+/gu));
  const flags: Flag[] = [];
  for (const { 0: found, index: start, groups = {} } of text.matchAll(CANDIDATE)) {
    const before = text.slice(Math.max(0, start - 8), start);
    const end = start + found.length;
    const opensLine = start === 0 || before.endsWith('\n');
    if (groups.contact) flags.push({ kind: 'contact', text: found, start });
    else if (groups.figure || IS_NUMBER.test(found)) {
      const numbersAList =
        opensLine && /^\d+$/.test(found) && /^(\. | things )/.test(text.slice(end, end + 8));
      if (!numbersAList) flags.push({ kind: 'figure', text: found, start });
    } else if (IS_CAPITALISED.test(found) && !NEVER_A_NAME.test(found)) {
      const opensSentence = opensLine || /(?<!\b(?:Mr|Mrs|Ms|Dr))[.!?:…]["”’)]?\s+["“‘(]?$/.test(before);
      const isOrdinary =
        (isEveryday(found) && found !== 'Will') ||
        lowerCase.has(found.toLowerCase()) ||
        OPENING_FEELING.test(found) ||
        OPENING_VERB.test(text.slice(start, end + 8));
      if (opensSentence && isOrdinary) continue;
      const last = flags.at(-1);
      if (last?.kind === 'name' && text.slice(last.start + last.text.length, start) === ' ')
        last.text += ` ${found}`;
      else flags.push({ kind: 'name', text: found, start });
    }
  }
  return flags;
}
