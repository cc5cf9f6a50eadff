import { subjectsOf } from '#domain/matching/terms.ts';
import { plainWords } from '#domain/text/words.ts';
import { readAddresses } from './addresses.ts';
import type { Conversation } from './conversation.ts';

/** One time that the chat had no sure answer. */
export interface Unanswered {
  chatId: string;
  messageId: string;
  text: string;
  at: Date;
  /** What the visitor then tapped, of the things that were offered. */
  tapped: string | undefined;
}

const LONGEST = 300;
/** The share of two questions' subjects that they must have in common. */
const ALIKE = 0.6;

/** Nothing is taken from a chat in which somebody may have been in danger or unwell. */
export function unansweredIn(chatId: string, { messages, unanswered }: Conversation): Unanswered[] {
  if (messages.some(({ concern }) => concern)) return [];
  return messages.flatMap(({ id, text, at }, index) => {
    if (!unanswered.includes(id)) return [];
    const [reply, next] = messages.slice(index + 1);
    const words = readAddresses(text).words.replace(/\s+/g, ' ').trim().slice(0, LONGEST);
    const tapped = reply?.suggestions.find((suggestion) => suggestion === next?.text);
    return plainWords(words) ? { chatId, messageId: id, text: words, at, tapped } : [];
  });
}

/** Those asked in the most chats come first. Each is compared with the first of a group, so that no group drifts. */
export function groupAlike<One extends Pick<Unanswered, 'chatId' | 'text'>>(
  questions: One[],
): [One, ...One[]][] {
  const groups: { subjects: Set<string>; members: [One, ...One[]] }[] = [];
  for (const question of questions) {
    const stems = subjectsOf(question.text);
    const subjects = new Set(stems.length > 0 ? stems : [plainWords(question.text)]);
    const group = groups.find((other) => {
      const shared = [...subjects].filter((stem) => other.subjects.has(stem)).length;
      return shared >= ALIKE * Math.max(subjects.size, other.subjects.size);
    });
    if (group) group.members.push(question);
    else groups.push({ subjects, members: [question] });
  }
  return groups.map(({ members }) => members).sort((a, b) => timesAsked(b) - timesAsked(a));
}

/** Somebody who tries again in the same chat has still asked once. */
export function timesAsked(group: Pick<Unanswered, 'chatId'>[]): number {
  return new Set(group.map(({ chatId }) => chatId)).size;
}
