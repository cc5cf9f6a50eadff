import { matcher, type Match, type Matcher } from '#domain/matching/matcher.ts';
import type { Knowledge, Passage } from '#domain/sales/sales-chat/knowledge.ts';

const matchers = new WeakMap<Knowledge, Matcher<Passage>>();

export function findAnswer(knowledge: Knowledge, message: string): Match<Passage> {
  const match =
    matchers.get(knowledge) ??
    matcher<Passage>(
      knowledge.passages.map((passage) => ({ ...passage, text: passage.answer })),
      knowledge.synonyms,
    );
  matchers.set(knowledge, match);
  return match(message);
}
