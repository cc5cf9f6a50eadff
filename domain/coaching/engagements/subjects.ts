import { lessonKey } from '#domain/programme/courses/lesson-key.ts';
import type { Step } from './engagement.ts';

export interface Named {
  id: string;
  title: string;
}

/** The content that a step can be about. */
export interface Library {
  forms: Named[];
  agreements: Named[];
  threeSixties: Named[];
  courses: { id: string; lessons: Named[] }[];
}

/** A lesson goes by its key, which lasts through a move to another course. */
export function lessonsIn({ courses }: Library): (Named & { courseId: string; lessonId: string })[] {
  return courses.flatMap(({ id: courseId, lessons }) =>
    lessons.map(({ id, title }) => ({ id: lessonKey(courseId, id), title, courseId, lessonId: id })),
  );
}

export function subjectsFor(kind: Exclude<Step['kind'], 'action'>, library: Library): Named[] {
  if (kind === 'lesson') return lessonsIn(library);
  return {
    form: library.forms,
    closing: library.forms,
    agreement: library.agreements,
    feedback: library.threeSixties,
  }[kind];
}
