import MiniSearch from 'minisearch';
import type { Benefit } from '#domain/billing/benefits.ts';
import { termReader } from '#domain/chat/terms.ts';
import type { Catalogue } from '#domain/content/catalogue.ts';
import { SHELF_BENEFITS, type Passage } from '#domain/courses/course.ts';
import { paths } from '#domain/site/paths.ts';

/** A lesson or an article. */
interface Work {
  title: string;
  summary: string;
  href: string;
  passages: Passage[];
  /** Only a lesson has these. */
  lesson?: { course: string; exercise: string; needs: Benefit };
}

export interface Found extends Work {
  /** The passage that fits best. */
  passage: Passage;
}

type Search = (question: string) => Found[];

/** Words of asking, which say nothing of the subject. */
const ASKING =
  'help tip advice better good best way lesson article course learn read improve start stop keep someone people teach find write run handle deal struggle';
/** The share of a question's words that a work must hold: more, if none is in its title, summary or headings. */
const ENOUGH = { onTopic: 0.6, inPassing: 1 };

function worksOf({ courses, articles }: Catalogue): Work[] {
  return [
    ...courses.flatMap(({ id, title: course, shelf, lessons }) =>
      lessons.map((lesson) => ({
        ...lesson,
        href: paths.lesson(id, lesson.id),
        lesson: { course, exercise: lesson.exercise, needs: SHELF_BENEFITS[shelf] },
      })),
    ),
    ...articles.map((article) => ({ ...article, href: paths.article(article.id) })),
  ];
}

function buildSearch(catalogue: Catalogue): Search {
  const termsOf = termReader(catalogue.aiCoach.synonyms);
  const asking = new Set(termsOf(ASKING));
  const works = worksOf(catalogue);
  const index = new MiniSearch({ fields: ['title', 'summary', 'headings', 'text'], tokenize: termsOf });
  index.addAll(
    works.map(({ title, summary, passages, lesson }, id) => ({
      id,
      title,
      summary: `${summary} ${lesson?.course ?? ''}`,
      headings: passages.map(({ heading }) => heading).join('. '),
      text: passages.map(({ text }) => text).join(' '),
    })),
  );

  function bestPassage({ passages }: Work, terms: string[]): Passage | undefined {
    const held = (text: string): number => new Set(termsOf(text).filter((term) => terms.includes(term))).size;
    const fit = ({ heading, text }: Passage): number => 2 * held(heading) + held(text);
    // The opening sets the scene, and the advice is under the headings.
    return (passages.length > 1 ? passages.slice(1) : passages).toSorted((a, b) => fit(b) - fit(a))[0];
  }

  return (question) => {
    const terms = [...new Set(termsOf(question))].filter((term) => !asking.has(term)).slice(0, 40);
    return index
      .search(question, {
        tokenize: () => terms,
        boost: { title: 4, summary: 3, headings: 1.5 },
        fuzzy: (term) => term.length > 6 && 1,
      })
      .filter(({ match, queryTerms }) => {
        const isOnTopic = Object.values(match)
          .flat()
          .some((field) => field !== 'text');
        return (
          queryTerms.length / terms.length >= (isOnTopic ? ENOUGH.onTopic : ENOUGH.inPassing) &&
          (isOnTopic || terms.length > 1)
        );
      })
      .flatMap(({ id }) => {
        const work = works[id as number];
        const passage = work && bestPassage(work, terms);
        return passage ? [{ ...work, passage }] : [];
      });
  };
}

const searches = new WeakMap<Catalogue, Search>();

/** The lessons and articles that answer a question, the best first. The caller decides which may be quoted. */
export function searchLibrary(catalogue: Catalogue, question: string): Found[] {
  const search = searches.get(catalogue) ?? buildSearch(catalogue);
  searches.set(catalogue, search);
  return search(question);
}
