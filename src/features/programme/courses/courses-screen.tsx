import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Few } from '#ui/few.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { CourseCard } from './course-card.tsx';
import { CoursePage } from './course-page.tsx';

export default function CoursesScreen(): ReactNode {
  const [, params] = useRoute<{ id: string }>(paths.course(':id'));
  return params ? <CoursePage courseId={params.id} /> : <Library />;
}

function Library(): ReactNode {
  const query = useRead('GET /api/courses');
  return (
    <>
      <ScreenHeader title="Courses" above="Read a lesson, do its exercise, and keep what you wrote" />
      <Loaded query={query}>
        {({ courses }) =>
          courses.length === 0 ? (
            <Empty title="No courses yet">They will be listed here as soon as they are published.</Empty>
          ) : (
            <div className="grid gap-5 md:grid-cols-2">
              {courses.every(({ access }) => access === 'lapsed') && (
                <div className="md:col-span-2">
                  <LapsedNotice />
                </div>
              )}
              <Few first={4}>
                {courses
                  .toSorted((a, b) => Number(b.access === 'allowed') - Number(a.access === 'allowed'))
                  .map((course) => (
                    <CourseCard key={course.id} course={course} />
                  ))}
              </Few>
            </div>
          )
        }
      </Loaded>
    </>
  );
}
