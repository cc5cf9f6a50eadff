import * as z from 'zod';
import { BENEFIT_IDS } from '#domain/members/billing/benefits.ts';
import { benefitsOnOffer, findPlan } from '#domain/members/billing/plans.ts';
import { recommendationSchema } from '#domain/progress/recommendations/recommendation.ts';
import { readDailyActions } from '#functions/features/ai/public.ts';
import { readUpcoming, upcomingView } from '#functions/features/calendar/public.ts';
import { fromCoachView, readFromCoach } from '#functions/features/coaching/public.ts';
import {
  activityEntry,
  membershipView,
  readRecentActivity,
  viewMembership,
} from '#functions/features/members/public.ts';
import { courseProgressView, readCourseProgress } from '#functions/features/programme/public.ts';
import {
  balanceView,
  readBalance,
  readRecommendations,
  readStatuses,
  readToday,
  statusView,
  todayView,
} from '#functions/features/progress/public.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import { onboardingStatus, readOnboardingStatus } from '#functions/features/sales/public.ts';
import { defineRoute } from '#platform/http/route.ts';

export const readDashboard = defineRoute({
  endpoint: 'GET /api/dashboard',
  summary: 'The member’s progress at a glance',
  access: 'member',
  reply: z.object({
    name: z.string(),
    now: z.date(),
    membership: membershipView,
    benefits: z.array(z.object({ name: z.string(), inPlan: z.boolean() })),
    onboarding: onboardingStatus,
    practice: todayView,
    kokoro: balanceView,
    assessments: z.array(statusView),
    recommendations: z.array(recommendationSchema),
    activity: z.array(activityEntry),
    timeZone: z.string(),
    upcoming: upcomingView,
    courses: z.array(courseProgressView),
    fromCoach: fromCoachView,
    planAction: z
      .string()
      .nullable()
      .meta({ description: 'What the 90-day plan asks next, once practice is done.' }),
  }),
  async handle(dependencies, { caller }) {
    const recentDays = readRecentDays(dependencies, caller.id);
    const [onboarding, practice, kokoro, assessments, activity, upcoming, courses, fromCoach] =
      await Promise.all([
        readOnboardingStatus(dependencies, caller),
        readToday(dependencies, caller, recentDays),
        readBalance(dependencies, caller),
        readStatuses(dependencies, caller.id),
        readRecentActivity(dependencies, caller.id),
        readUpcoming(dependencies, caller),
        readCourseProgress(dependencies, caller),
        readFromCoach(dependencies, caller),
      ]);
    const hasPractised = practice.resting || practice.activities.every(({ completed }) => completed);
    const planned = hasPractised ? await readDailyActions(dependencies, caller) : [];
    const membership = viewMembership(dependencies, caller.membership);
    const { pricing } = dependencies.catalogue;
    const { benefits: own } = findPlan(pricing, membership.plan);
    return {
      name: caller.name,
      now: dependencies.clock.now(),
      membership,
      benefits: BENEFIT_IDS.filter((id) => [...own, ...benefitsOnOffer(pricing)].includes(id)).map((id) => ({
        name: pricing.benefitNames[id],
        inPlan: own.includes(id),
      })),
      onboarding,
      practice,
      kokoro,
      assessments,
      recommendations: await readRecommendations(dependencies, caller, {
        assessments,
        days: await recentDays,
        streak: practice.streak,
        outcomes: kokoro.outcomes,
      }),
      activity,
      timeZone: caller.timeZone,
      upcoming,
      courses,
      fromCoach,
      planAction: planned.find(({ done }) => !done)?.text ?? null,
    };
  },
});
