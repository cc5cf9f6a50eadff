import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { Locked } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { Fold } from '#ui/fold.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { factsOf, StartOrContinue } from './course-card.tsx';
import { CourseProgress } from './course-progress.tsx';
import { LessonList } from './lesson-list.tsx';
import { LessonReader } from './lesson-reader.tsx';
import type { CourseDetail } from './queries.ts';

export function CoursePage({ courseId }: { courseId: string }): ReactNode {
  const [search] = useSearchParams();
  const query = useRead('GET /api/courses/{courseId}', {
    params: { courseId },
    // A remembered answer could be older than one written on another device, and would then replace it.
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(course) => {
        const lesson = course.lessons.find(({ id }) => id === search.get('lesson'));
        return lesson && course.access === 'allowed' ? (
          <LessonReader key={lesson.id} course={course} lesson={lesson} />
        ) : (
          <Overview course={course} />
        );
      }}
    </Loaded>
  );
}

function Overview({ course }: { course: CourseDetail }): ReactNode {
  const { access, answers, offer } = course;
  return (
    <div className="max-w-3xl">
      <BackLink href={paths.courses}>All courses</BackLink>
      <ScreenHeader
        title={course.title}
        above={factsOf(course)}
        actions={access === 'allowed' && <StartOrContinue course={course} />}
      />
      <div className="grid gap-6">
        <p className="type-lede">{course.description}</p>
        {access !== 'allowed' && (
          <Locked benefit={course.benefit} lapsed={access === 'lapsed'}>
            {offer && (
              <p>
                You can also have it with no plan, for {offer.price}:{' '}
                <a href={offer.href} className="link">
                  {offer.name}
                </a>
                .
              </p>
            )}
          </Locked>
        )}
        {!course.nextLesson && <Notice kind="success">You have finished this course.</Notice>}
        <Card title="Lessons">
          <CourseProgress {...course} />
          <LessonList course={course} />
        </Card>
        {answers.length > 0 && (
          <Fold title="Your Answers">
            {answers.map(({ lessonId, lessonTitle, exercise, text, savedAt }) => (
              <article key={lessonId} className="grid gap-2 border-t py-5 last:pb-0">
                <h3 className="font-semibold">{lessonTitle}</h3>
                <p className="text-sm text-muted">{exercise}</p>
                <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
                <p className="text-sm text-muted">Saved {formatDay(savedAt)}</p>
              </article>
            ))}
          </Fold>
        )}
      </div>
    </div>
  );
}
