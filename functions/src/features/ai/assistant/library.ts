import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { closestOf } from '#domain/matching/closest.ts';
import type { Candidate } from '#domain/matching/entry.ts';
import { matcher, type Matcher } from '#domain/matching/matcher.ts';
import { subjectsOf } from '#domain/matching/terms.ts';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import { SHELF_BENEFITS, type Passage } from '#domain/programme/courses/course.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';

/** A lesson, an article or a guide. A guide has no passages, as its text is sent on request. */
export interface Work {
  id: string;
  kind: 'lesson' | 'article' | 'guide';
  title: string;
  summary: string;
  href: string;
  passages: Passage[];
  /** Only a lesson has these. */
  lesson?: { course: string; exercise: string; needs: Benefit; item: string };
}

export interface Found extends Work {
  /** The passage that fits best. */
  passage: Passage | undefined;
}

/** Words of asking, which say nothing of the subject. */
export const ASKING =
  'help tip tips advice better good best way ways lesson lessons article articles guide course learn read improve teach find run handle deal';
const MOST_FOUND = 6;

function worksOf({ courses, articles, guides }: Catalogue): Work[] {
  return [
    ...courses.flatMap(({ id, title: course, shelf, lessons }) =>
      lessons.map((lesson) => ({
        ...lesson,
        kind: 'lesson' as const,
        href: paths.lesson(id, lesson.id),
        lesson: {
          course,
          exercise: lesson.exercise,
          needs: SHELF_BENEFITS[shelf],
          item: itemOf('course', id),
        },
      })),
    ),
    ...articles.map((article) => ({ ...article, kind: 'article' as const, href: paths.article(article.id) })),
    ...guides.map((guide) => ({
      ...guide,
      kind: 'guide' as const,
      summary: guide.description,
      href: paths.guides,
      passages: [],
    })),
  ].filter(({ href }) => isOffered(href));
}

/** A work is asked for by its title, by its `subjects` or by its summary. */
export function libraryOf(catalogue: Catalogue): (Candidate & { work: Work })[] {
  return worksOf(catalogue).map((work) => ({
    work,
    question: work.title,
    alsoAsked: [...(catalogue.aiCoach.subjects[work.id] ?? []), work.summary],
    text: [
      work.lesson?.course,
      ...work.passages.flatMap(({ heading, text }) => [heading, heading, text]),
    ].join('. '),
  }));
}

export function bestPassage({ passages }: Work, query: string): Passage | undefined {
  const wanted = subjectsOf(query);
  const held = (text: string): number =>
    new Set(subjectsOf(text).filter((stem) => wanted.includes(stem))).size;
  // The opening sets the scene, and the advice is under the headings.
  return (passages.length > 1 ? passages.slice(1) : passages)
    .map((passage) => ({ passage, fit: 2 * held(passage.heading) + held(passage.text) }))
    .sort((a, b) => b.fit - a.fit)[0]?.passage;
}

const matchers = new WeakMap<Catalogue, Matcher<Candidate & { work: Work }>>();

/** The works that come closest to a query, the best first. The caller decides which may be quoted. */
export function searchLibrary(catalogue: Catalogue, query: string): Found[] {
  const match = matchers.get(catalogue) ?? matcher(libraryOf(catalogue), catalogue.aiCoach.synonyms);
  matchers.set(catalogue, match);
  return closestOf(match(query, { takes: () => ASKING }).ranked, MOST_FOUND).map(
    ({ candidate: { work } }) => ({ ...work, passage: bestPassage(work, query) }),
  );
}
