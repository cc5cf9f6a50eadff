import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { lessonKey } from '#domain/programme/courses/lesson-key.ts';
import { followMoves } from '#domain/programme/courses/progress.ts';
import { paths } from '#domain/site/paths.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { announce } from '#platform/member-events.ts';
import { standingsOf } from './collections.ts';
import { lessonParams, requireLesson, type LessonAddress } from './require-lesson.ts';

const markSchema = z.object({ completed: z.boolean().optional() });

/** Keeps the member's place. Without `completed`, that is all it does. */
export async function markLesson(
  dependencies: Dependencies,
  member: Member,
  address: LessonAddress,
  { completed }: z.output<typeof markSchema>,
): Promise<Done> {
  const { db, clock, catalogue } = dependencies;
  const { course, lesson } = requireLesson(dependencies, member, address);
  const standings = standingsOf(db, member.id);
  await db.runTransaction(async (transaction) => {
    const courses = followMoves(catalogue.courses, (await transaction.get(standings)).data()?.courses);
    const finished = new Set(courses[course.id]?.completed);
    if (completed !== undefined && completed !== finished.has(lesson.id)) {
      if (completed) finished.add(lesson.id);
      else finished.delete(lesson.id);
      if (completed && member.engaged.isOpen)
        announce(dependencies, transaction, 'lessonFinished', member.id);
      noteActivity(dependencies, transaction, member.id, {
        key: `lesson-${lessonKey(course.id, lesson.id)}`,
        title: completed ? `Completed a lesson: ${lesson.title}` : undefined,
        href: paths.lesson(course.id, lesson.id),
      });
    }
    const standing = { completed: [...finished], lastOpened: lesson.id, at: clock.now() };
    transaction.set(standings, { courses: { ...courses, [course.id]: standing } });
  });
  return {};
}

export const markLessonRoute = defineRoute({
  endpoint: 'PUT /api/courses/{courseId}/lessons/{lessonId}/progress',
  summary: 'Keep the member’s place at a lesson, and mark it complete or not',
  access: 'member',
  params: lessonParams,
  body: markSchema,
  reply: done,
  handle: (dependencies, { caller, params, body }) => markLesson(dependencies, caller, params, body),
});
