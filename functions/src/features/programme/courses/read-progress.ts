import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { SHELF_BENEFITS } from '#domain/programme/courses/course.ts';
import { progressOf, progressSchema } from '#domain/programme/courses/progress.ts';
import { recentActivity } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { readStandings } from './collections.ts';

export const courseProgressView = progressSchema.extend({
  id: z.string(),
  title: z.string(),
  locked: z.boolean(),
});

/** The courses that a member has begun, the latest first, for one document read. */
export async function readCourseProgress(
  dependencies: Dependencies,
  member: Member,
): Promise<z.output<typeof courseProgressView>[]> {
  const standings = await readStandings(dependencies, member.id);
  return Object.entries(standings)
    .sort(([, a], [, b]) => b.at.getTime() - a.at.getTime())
    .flatMap(([id, standing]) => {
      const course = dependencies.catalogue.courses.find((candidate) => candidate.id === id);
      if (!course) return [];
      const locked = isLocked(
        dependencies,
        member,
        SHELF_BENEFITS[course.shelf],
        itemOf('course', course.id),
      );
      return [{ id, title: course.title, locked, ...progressOf(course.lessons, standing) }];
    });
}

/** When each lesson of the last 30 days was completed. */
export async function readLessonTimes({ db }: Dependencies, memberId: string): Promise<Date[]> {
  const lessons = recentActivity.in(db, memberId).orderBy(FieldPath.documentId());
  const { docs } = await lessons.startAt('lesson-').endBefore('lesson.').get();
  return docs.map((entry) => entry.data().at);
}
