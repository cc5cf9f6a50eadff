import * as z from 'zod';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';

export const suggestionSchema = z.object({ title: z.string(), why: z.string(), href: z.string() });
type Suggestion = z.output<typeof suggestionSchema>;

interface Standing {
  /** The day on which they joined is 1. */
  day: number;
  hasReminder: boolean;
  outcomes: { id: string; name: string; status: string }[];
  /** Those that they have begun and may open, the latest first. */
  courses: { id: string; title: string; nextLesson: { id: string; title: string } | null }[];
  /** Those that they may take and have not. */
  untaken: { kind: string; title: string; duration: string }[];
}

/** From which day of membership each is brought up, so that a new member meets the app a part at a time. */
const FROM_DAY = { reminder: 1, outcome: 2, course: 3, brand: 4, assessment: 5 };

/** One thing beyond the day's work: whatever opens on this day, or else each of those left undone, in turn. */
export function suggest({ day, hasReminder, outcomes, courses, untaken }: Standing): Suggestion | null {
  const behind = outcomes.find(({ status }) => status === 'behind');
  const begun = courses.find(({ nextLesson }) => nextLesson);
  const assessment = untaken.find(({ kind }) => kind !== 'brand');
  const candidates: [from: number, Suggestion | false | undefined | null][] = [
    [
      1,
      behind && {
        title: `Look at “${behind.name}”`,
        why: 'It is behind its pace',
        href: paths.outcome(behind.id),
      },
    ],
    [
      FROM_DAY.reminder,
      !hasReminder &&
        day <= 7 && {
          title: 'Choose a time for tomorrow',
          why: 'A reminder keeps it going',
          href: paths.rhythm,
        },
    ],
    [
      FROM_DAY.outcome,
      outcomes.length === 0 && {
        title: 'Set your first outcome',
        why: 'One figure that you want to move',
        href: paths.outcomes,
      },
    ],
    [
      FROM_DAY.course,
      courses.length === 0
        ? { title: 'Begin a course', why: 'A short read and one exercise', href: paths.courses }
        : begun?.nextLesson && {
            title: begun.nextLesson.title,
            why: `Next in ${begun.title}`,
            href: paths.lesson(begun.id, begun.nextLesson.id),
          },
    ],
    [
      FROM_DAY.brand,
      untaken.some(({ kind }) => kind === 'brand') && {
        title: 'Find your brand score',
        why: 'A baseline to measure from',
        href: paths.brandAssessment,
      },
    ],
    [
      FROM_DAY.assessment,
      assessment && {
        title: `Take ${assessment.title}`,
        why: assessment.duration,
        href: paths.assessment(assessment.kind),
      },
    ],
  ];
  const open = candidates.flatMap(([from, one]) =>
    one && from <= day && isOffered(one.href) ? { from, one } : [],
  );
  return (open.find(({ from }) => from === day) ?? open[day % open.length])?.one ?? null;
}
