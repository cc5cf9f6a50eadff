import * as z from 'zod';
import { accessOf, entitlement } from '#domain/members/access/access.ts';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { comesWith, currentPlans } from '#domain/members/billing/plans.ts';
import { formatMoney } from '#domain/money/money.ts';
import { courseSchema, SHELF_BENEFITS, type Course } from '#domain/programme/courses/course.ts';
import { progressOf, progressSchema, type Standing } from '#domain/programme/courses/progress.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { answerSchema, readStandings } from './collections.ts';
import { readAnswers } from './read-answers.ts';
import { requireCourse } from './require-lesson.ts';

const cardSchema = z.object({
  ...courseSchema.shape,
  ...progressSchema.shape,
  id: z.string(),
  minutes: z.int(),
  started: z.boolean(),
  benefit: z.enum(Object.values(SHELF_BENEFITS)),
  /** The first plan that includes it. */
  planName: z.string(),
  /** Every plan that does, in words. */
  comesWith: z.string(),
  access: z.enum(['allowed', 'needs-upgrade', 'lapsed']),
});

function cardOf(
  { clock, catalogue }: Dependencies,
  member: Member,
  { lessons, ...course }: Course,
  standing: Standing | undefined,
): z.output<typeof cardSchema> {
  const benefit = SHELF_BENEFITS[course.shelf];
  return {
    ...course,
    ...progressOf(lessons, standing),
    minutes: lessons.reduce((total, { minutes }) => total + minutes, 0),
    started: standing !== undefined,
    benefit,
    planName: currentPlans(catalogue.pricing).find(({ benefits }) => benefits.includes(benefit))?.name ?? '',
    comesWith: comesWith(catalogue.pricing, benefit),
    access: entitlement(
      accessOf(member, catalogue.pricing, clock.now()),
      benefit,
      itemOf('course', course.id),
    ),
  };
}

export const listCourses = defineRoute({
  endpoint: 'GET /api/courses',
  summary: 'Every course, with the member’s progress and whether their plan opens it',
  access: 'member',
  reply: z.object({ courses: z.array(cardSchema) }),
  async handle(dependencies, { caller }) {
    const standings = await readStandings(dependencies, caller.id);
    const { courses } = dependencies.catalogue;
    return { courses: courses.map((course) => cardOf(dependencies, caller, course, standings[course.id])) };
  },
});

export const readCourse = defineRoute({
  endpoint: 'GET /api/courses/{courseId}',
  summary: 'A course’s outline and the member’s own answers, on any plan or none',
  access: 'member',
  params: z.object({ courseId: z.string() }),
  reply: cardSchema.extend({
    lessons: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        summary: z.string(),
        minutes: z.int(),
        completed: z.boolean(),
      }),
    ),
    answers: z.array(answerSchema),
    /** The cheapest offer that has it. */
    offer: z.object({ href: z.string(), name: z.string(), price: z.string() }).nullable(),
  }),
  async handle(dependencies, { caller, params }) {
    const course = requireCourse(dependencies, params.courseId);
    const [standings, answers] = await Promise.all([
      readStandings(dependencies, caller.id),
      readAnswers(dependencies, caller.id, course),
    ]);
    const standing = standings[course.id];
    const [offer] = dependencies.catalogue.offers
      .filter(({ gives }) => gives.course === course.id)
      .sort((a, b) => a.price - b.price);
    return {
      ...cardOf(dependencies, caller, course, standing),
      lessons: course.lessons.map((lesson) => ({
        ...lesson,
        completed: standing?.completed.includes(lesson.id) ?? false,
      })),
      answers,
      offer: offer
        ? {
            href: paths.offer(offer.offerId),
            name: offer.name,
            price: formatMoney(offer.price, offer.currency),
          }
        : null,
    };
  },
});
