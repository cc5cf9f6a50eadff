import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { isOffered } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';
import type { Advice, Context, Progress } from '../ai-coach/context.ts';
import { present } from '../ai-coach/phrases.ts';
import type { Answer, Link } from './conversation.ts';
import type { Period } from './period.ts';

export interface Diary {
  /** Those still to come, soonest first. */
  appointments: Appointment[];
  timeZone: string;
}

export interface Asked extends Context {
  /** The question, as `plainWords` gives it. */
  words: string;
  /** The days that it is about, if it names any. */
  periods: Period[];
  progress: Progress;
  advice: Advice;
  diary: Diary;
}

/** Something about themselves that a member can ask. */
export interface Topic {
  /** It is not spoken of while this part is turned off. */
  part?: Part;
  /** What the question is about, and then whatever else the answer may draw on. */
  kinds: [DataKind, ...DataKind[]];
  /** No model may put the answer in other words. */
  isOfficial?: true;
  /** It knows only how things stand now, and must say so when asked about another time. */
  isCurrent?: true;
  /** The figures alone, for a model, whose own material may not reach the days or the measure. */
  figures?: (asked: Asked) => string;
  fits: (asked: Asked) => boolean;
  answer: (asked: Asked) => Answer;
}

export function cues(...patterns: RegExp[]): Topic['fits'] {
  return ({ words }) => patterns.some((pattern) => pattern.test(words));
}

/** Whether they want a method, and not a figure. */
export function asksHow(words: string): boolean {
  return /\b(how (do|can|should|could|would) (i|we|you)|how to|tips?|advice|ways? to|help me)\b/.test(words);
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
