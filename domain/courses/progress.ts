import * as z from 'zod';

export const standingSchema = z.object({
  completed: z.array(z.string()),
  lastOpened: z.string(),
  at: z.date(),
});

/** Where a member stands in one course. It may name lessons that an editor has since removed. */
export type Standing = z.output<typeof standingSchema>;

export const progressSchema = z.object({
  percent: z.int(),
  totalModules: z.int(),
  completedModules: z.int(),
  /** Null once the course is finished. */
  nextLesson: z.object({ id: z.string(), title: z.string() }).nullable(),
});

/** The member resumes at the first unfinished lesson from the one last opened, and then at any that they skipped. */
export function progressOf(
  lessons: { id: string; title: string }[],
  standing: Pick<Standing, 'completed' | 'lastOpened'> | undefined,
): z.output<typeof progressSchema> {
  const unfinished = lessons.filter(({ id }) => !standing?.completed.includes(id));
  const from = lessons.findIndex(({ id }) => id === standing?.lastOpened);
  const next = unfinished.find((lesson) => lessons.indexOf(lesson) >= from) ?? unfinished[0];
  const completedModules = lessons.length - unfinished.length;
  return {
    percent: Math.floor((100 * completedModules) / lessons.length),
    totalModules: lessons.length,
    completedModules,
    nextLesson: next ? { id: next.id, title: next.title } : null,
  };
}
