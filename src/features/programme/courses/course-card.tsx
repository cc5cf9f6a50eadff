import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Rings } from '#ui/rings.tsx';
import { CourseProgress } from './course-progress.tsx';
import type { CourseSummary } from './queries.ts';

const SHELF_LOOK = {
  core: { tone: 'heart', rings: { heart: 86, mind: 40, spirit: 22 } },
  leadership: { tone: 'mind', rings: { heart: 34, mind: 86, spirit: 48 } },
  premium: { tone: 'spirit', rings: { heart: 46, mind: 62, spirit: 88 } },
} as const;

export function factsOf({ totalModules, minutes, instructor }: CourseSummary): string {
  const duration = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 > 0 && `${minutes % 60} min`,
  ];
  return [plural(totalModules, 'lesson'), duration.filter(Boolean).join(' '), instructor].join(' · ');
}

export function StartOrContinue({
  course: { id, started, nextLesson },
}: {
  course: CourseSummary;
}): ReactNode {
  return (
    nextLesson && (
      <ButtonLink href={paths.lesson(id, nextLesson.id)}>{started ? 'Continue' : 'Start Course'}</ButtonLink>
    )
  );
}

export function CourseCard({ course }: { course: CourseSummary }): ReactNode {
  const { id, title, access } = course;
  const { tone, rings } = SHELF_LOOK[course.shelf];
  return (
    <section
      aria-label={title}
      className="flex min-w-0 flex-col gap-4 rounded-card border bg-surface p-5 sm:p-6"
    >
      <div className="flex items-start justify-between gap-4">
        <div className="grid gap-3">
          <div className="flex flex-wrap gap-2">
            <Badge tone={tone}>{course.category}</Badge>
            <Badge>{course.level}</Badge>
          </div>
          <h2 className="type-heading">{title}</h2>
        </div>
        <Rings values={rings} stroke={7} className="size-16 shrink-0" />
      </div>
      <p>{course.description}</p>
      <p className="mb-auto text-sm text-muted">{factsOf(course)}</p>
      {access === 'allowed' ? (
        <CourseProgress {...course} />
      ) : (
        <p className="flex items-center gap-2 type-label text-spirit">
          <LockKeyhole size={16} />
          Comes with {course.comesWith}
        </p>
      )}
      <div className="mt-1 flex flex-wrap gap-2">
        {access === 'allowed' && <StartOrContinue course={course} />}
        <ButtonLink href={paths.course(id)} variant="secondary">
          View Lessons
        </ButtonLink>
      </div>
    </section>
  );
}
