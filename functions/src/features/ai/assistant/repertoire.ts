import { SYNONYMS, WORDINGS, type Question } from '#domain/ai/assistant/topic.ts';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { matcher, type Matcher } from '#domain/matching/matcher.ts';
import { BOOKING, type Passage } from '#domain/sales/sales-chat/knowledge.ts';
import { ASKING, libraryOf, type Work } from './library.ts';
import { RECORD_QUESTIONS, type RecordQuestion } from './record-answers.ts';

/** Something that the built-in assistant can answer, with where its answer comes from. */
export type Answerable =
  | RecordQuestion
  | (Question & ({ help: Passage } | { work: Work } | { guide: string } | { about: 'itself' | 'a-person' }));

type Audience = 'members' | 'visitors';

export const PERSON: Answerable = {
  question: 'Talk to a person',
  alsoAsked: WORDINGS.person,
  about: 'a-person',
  kinds: [],
  isOfficial: true,
};

export function repertoireOf(catalogue: Catalogue, audience: Audience): Answerable[] {
  const isMember = audience === 'members';
  const guides = catalogue.guided.map(({ id, question, alsoAsked }) => ({
    question,
    alsoAsked,
    guide: id,
    kinds: [],
  }));
  return [
    ...(isMember ? [...guides, ...RECORD_QUESTIONS] : []),
    { question: 'What can you help me with?', alsoAsked: WORDINGS.abilities, about: 'itself', kinds: [] },
    PERSON,
    ...catalogue.chat.passages
      // A member who wants to book means a session with their coach.
      .filter(({ question }) => !isMember || question !== BOOKING.question)
      .map((help) => ({ ...help, text: help.answer, help, kinds: [], isOfficial: true as const })),
    ...libraryOf(catalogue).map((work) => ({ ...work, askedWith: ASKING, kinds: [] })),
  ];
}

const matchers = new WeakMap<Catalogue, Partial<Record<Audience, Matcher<Answerable>>>>();

export function matcherFor(catalogue: Catalogue, audience: Audience): Matcher<Answerable> {
  const built = matchers.get(catalogue) ?? {};
  matchers.set(catalogue, built);
  return (built[audience] ??= matcher(repertoireOf(catalogue, audience), [
    ...catalogue.chat.synonyms,
    ...catalogue.aiCoach.synonyms,
    ...SYNONYMS,
  ]));
}
