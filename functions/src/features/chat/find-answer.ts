import MiniSearch from 'minisearch';
import type { Knowledge, Passage } from '#domain/chat/knowledge.ts';
import { termReader } from '#domain/chat/terms.ts';

/** The share of a question's words that an answer must hold. Below it, "I don't know" is the better reply. */
const ENOUGH = 0.5;
const NEAR_MISSES = 2;

interface Found {
  passage?: Passage;
  /** Other questions that share a word with this one. */
  near: string[];
}

type Search = (text: string) => Found;

function buildSearch({ passages, synonyms }: Knowledge): Search {
  const termsOf = termReader(synonyms);
  const index = new MiniSearch({
    fields: ['question', 'answer'],
    storeFields: ['question'],
    tokenize: termsOf,
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  const known = new Set(passages.flatMap(({ question, answer }) => termsOf(`${question} ${answer}`)));

  return (text) => {
    const terms = [...new Set(termsOf(text))];
    const hits = index.search(text, {
      tokenize: () => terms,
      boost: { question: 3 },
      // One wrong letter is forgiven, but only in a long word that the content does not have.
      fuzzy: (term) => term.length > 5 && !known.has(term) && 1,
    });
    const [best] = hits.sort((a, b) => b.queryTerms.length - a.queryTerms.length);
    const onTopic = hits.filter(({ match }) => Object.values(match).flat().includes('question'));
    const share = (best?.queryTerms.length ?? 0) / terms.length;
    const isSure = share > ENOUGH || (share === ENOUGH && onTopic[0] === best);
    const passage =
      passages.find(({ question }) => question === text) ??
      (isSure ? passages[best?.id as number] : undefined);
    const near = onTopic
      .map((hit) => hit.question as string)
      .filter((question) => question !== passage?.question);
    return { passage, near: near.slice(0, passage ? 1 : NEAR_MISSES) };
  };
}

const searches = new WeakMap<Knowledge, Search>();

export function findAnswer(knowledge: Knowledge, message: string): Found {
  const search = searches.get(knowledge) ?? buildSearch(knowledge);
  searches.set(knowledge, search);
  // People introduce themselves before they ask, so the sentences that are questions are tried first.
  const questions = message.split(/(?<=[.!?])\s+/).filter((sentence) => sentence.endsWith('?'));
  const asked = search(questions.join(' '));
  return asked.passage ? asked : search(message);
}
