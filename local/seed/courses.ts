import type { Member } from '#domain/members/account/member.ts';
import { SHELF_BENEFITS } from '#domain/programme/courses/course.ts';
import { markLesson } from '#functions/features/programme/courses/mark-lesson.ts';
import { saveAnswer } from '#functions/features/programme/courses/save-answer.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { daysAgo } from './days-ago.ts';

const ANSWER =
  'A sample answer. I expected to hear "strategic". Three of the five said that they call me when a project is late and nobody will say why.';

/** Three lessons of the first course, and one of the second. */
export async function seedCourses(dependencies: Dependencies, member: Member): Promise<void> {
  const [first = [], second = []] = dependencies.catalogue.courses
    .filter(({ shelf }) => !isLocked(dependencies, member, SHELF_BENEFITS[shelf]))
    .map(({ id: courseId, lessons }) => lessons.map(({ id: lessonId }) => ({ courseId, lessonId })));
  for (const [index, lesson] of [...second.slice(0, 1), ...first.slice(0, 3)].entries()) {
    const then = daysAgo(dependencies, 12 - 3 * index);
    if (lesson === first[0]) await saveAnswer(then, member, lesson, { text: ANSWER });
    await markLesson(then, member, lesson, { completed: true });
  }
}
