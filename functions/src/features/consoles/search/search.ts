import type { Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { JOURNAL_PARTS } from '#domain/members/sharing/journal-parts.ts';
import { paths } from '#domain/site/paths.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { holdsSearch } from '#domain/text/search-words.ts';
import { excerptOf, searchStem } from '#domain/text/stems.ts';
import { formatDate } from '#domain/time/format.ts';
import { exerciseAnswers } from '#functions/features/programme/public.ts';
import { journalEntries, practiceDays, readOutcomes } from '#functions/features/progress/public.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';

/** Of each kind. */
const SHOWN = 5;
/** Of each kind of writing, this many of the latest that share a word's first letters with the search are sifted. */
const SIFTED = 25;

const findSchema = z.object({ title: z.string(), note: z.string(), href: z.string() });
type Find = z.output<typeof findSchema>;

/** By titles and summaries, which every member sees. A lesson's text may be closed to them. */
function findLessons({ catalogue }: Dependencies, search: string): Find[] {
  const all = catalogue.courses.flatMap(({ id, title, description, lessons }) => [
    { title, note: 'Course', href: paths.course(id), about: description },
    ...lessons.map((lesson) => ({
      title: lesson.title,
      note: title,
      href: paths.lesson(id, lesson.id),
      about: lesson.summary,
    })),
  ]);
  const byTitle = all.filter(({ title }) => holdsSearch(title, search));
  return [
    ...new Set([...byTitle, ...all.filter(({ title, about }) => holdsSearch(`${title} ${about}`, search))]),
  ];
}

async function findGoals(dependencies: Dependencies, member: Member, search: string): Promise<Find[]> {
  const [outcomes, answers] = await Promise.all([
    readOutcomes(dependencies, member),
    readMemberAnswers(dependencies, member.id),
  ]);
  return [
    ...outcomes.map(({ id, name }) => ({ title: name, note: 'Outcome', href: paths.outcome(id) })),
    ...(answers?.goals ?? []).map((title) => ({ title, note: 'Goal', href: paths.goals })),
  ].filter(({ title }) => holdsSearch(`${title} goals outcomes targets`, search));
}

async function findWriting({ db, catalogue }: Dependencies, { id }: Member, search: string): Promise<Find[]> {
  const stem = searchStem(search);
  if (!stem) return [];
  async function sift<Shape>(
    list: Query<Shape>,
    dated: string,
    read: (stored: Shape) => { title: string; href: string; texts: string[] }[],
  ): Promise<Find[]> {
    const { docs } = await list
      .where('stems', 'array-contains', stem)
      .orderBy(dated, 'desc')
      .limit(SIFTED)
      .get();
    return docs
      .flatMap((stored) => read(stored.data()))
      .filter(({ texts }) => holdsSearch(texts.join(' '), search))
      .slice(0, SHOWN)
      .map(({ title, href, texts }) => ({ title, href, note: excerptOf(texts, search) }));
  }
  const found = await Promise.all([
    sift(journalEntries.in(db, id), 'date', ({ date, parts }) => [
      {
        title: `Journal, ${formatDate(date)}`,
        href: paths.journalOn(
          date,
          JOURNAL_PARTS.find((part) => holdsSearch(parts[part], search)),
        ),
        texts: Object.values(parts),
      },
    ]),
    sift(practiceDays.in(db, id), 'date', ({ date, activities }) =>
      activities.map(({ title, response }) => ({ title, href: paths.practiceOn(date), texts: [response] })),
    ),
    sift(exerciseAnswers.in(db, id), 'savedAt', ({ courseId, lessonTitle, text }) => [
      {
        title: lessonTitle,
        href: catalogue.courses.some((course) => course.id === courseId)
          ? paths.course(courseId)
          : paths.courses,
        texts: [text],
      },
    ]),
  ]);
  return found.flat();
}

/** A POST, though it changes nothing, so that what a member looks for stays out of request logs. */
export const searchRoute = defineRoute({
  endpoint: 'POST /api/search',
  summary: 'Find lessons, and the member’s own goals and writing',
  access: 'member',
  body: z.object({ search: requiredLine('Search') }),
  reply: z.object({ lessons: z.array(findSchema), goals: z.array(findSchema), writing: z.array(findSchema) }),
  async handle(dependencies, { caller, body: { search } }) {
    const [goals, writing] = await Promise.all([
      findGoals(dependencies, caller, search),
      findWriting(dependencies, caller, search),
    ]);
    return {
      lessons: findLessons(dependencies, search).slice(0, SHOWN),
      goals: goals.slice(0, SHOWN),
      writing,
    };
  },
});
