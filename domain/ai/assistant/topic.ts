import type { Candidate } from '#domain/matching/entry.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { isOffered } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';
import type { Advice, Context, Progress } from '../ai-coach/context.ts';
import { present } from '../ai-coach/phrases.ts';
import type { Answer, Link } from './conversation.ts';
import type { Period } from './period.ts';
import phrasing from './phrasing.json' with { type: 'json' };

/** Other ways to ask each of the questions about a member's records. They are never shown. */
export const WORDINGS = phrasing.wordings;
export const SYNONYMS = phrasing.synonyms.map((line) => line.split(', '));

/** What was read out of a message, besides which question it is. */
export interface Particulars {
  /** The days that it is about, if it names any. */
  periods: Period[];
  subject: string | undefined;
}

export interface Asked extends Context, Particulars {
  progress: Progress;
  advice: Advice;
}

/** Something that the assistant can be asked. */
export interface Question extends Candidate {
  /** It is not spoken of while this part is turned off. */
  part?: Part;
  /** What the question is about, and then whatever else the answer may draw on. */
  kinds: DataKind[];
  /** No model may put the answer in other words. */
  isOfficial?: true;
  /**
   * What it makes of a date. `days` and `nights` look it up, `now` says that it knows only how things stand, and
   * `ahead` gives dates of its own.
   */
  time?: 'days' | 'nights' | 'now' | 'ahead';
  /** It can be narrowed: `read` finds to what, and `ask` words the narrower question. */
  subject?: { read: (words: string) => string | undefined; ask: (subject: string) => string };
  /** Words that ask for it without saying which one, such as "tips". */
  askedWith?: string;
}

/** A question about a member's own records. */
export interface Topic<Records = Asked> extends Question {
  answer: (records: Records) => Answer;
}

export function say(
  paragraphs: Parameters<typeof present>[0],
  ...links: (Link | false | undefined)[]
): Answer {
  const all = links.filter((link): link is Link => Boolean(link)).filter(({ href }) => isOffered(href));
  return {
    text: present(paragraphs).join('\n\n'),
    links: [...new Map(all.map((link) => [link.href, link])).values()],
  };
}

export function bullets(lines: string[]): string {
  return lines.map((line) => `• ${line}`).join('\n');
}
