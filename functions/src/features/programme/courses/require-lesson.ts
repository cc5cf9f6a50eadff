import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { SHELF_BENEFITS, type Course, type Lesson } from '#domain/programme/courses/course.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireBenefit } from '#platform/http/guards.ts';

export const lessonParams = z.object({ courseId: z.string(), lessonId: z.string() });
export type LessonAddress = z.output<typeof lessonParams>;

export function requireCourse({ catalogue }: Dependencies, courseId: string): Course {
  const course = catalogue.courses.find(({ id }) => id === courseId);
  if (!course) throw new ApiError('not_found', 'There is no such course.');
  return course;
}

/** Stands in for a route's `needs`, since the benefit depends on the course. */
export function requireLesson(
  dependencies: Dependencies,
  member: Member,
  { courseId, lessonId }: LessonAddress,
): { course: Course; lesson: Lesson } {
  const course = requireCourse(dependencies, courseId);
  requireBenefit(dependencies, member, SHELF_BENEFITS[course.shelf], itemOf('course', course.id));
  const lesson = course.lessons.find(({ id }) => id === lessonId);
  if (!lesson) throw new ApiError('not_found', 'This course has no such lesson.');
  return { course, lesson };
}
