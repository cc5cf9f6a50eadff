import type { Step } from '#domain/coaching/engagements/engagement.ts';
import { lessonsIn } from '#domain/coaching/engagements/subjects.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';

/** Where the member does a step. */
export function hrefOf({ catalogue }: Dependencies, { id, kind, subject }: Step): string {
  if (kind === 'action') return paths.step(id);
  if (kind !== 'lesson') return `${paths.engagement}?${kind}=${id}`;
  const lesson = lessonsIn(catalogue).find((one) => one.id === subject);
  return lesson ? paths.lesson(lesson.courseId, lesson.lessonId) : paths.courses;
}
