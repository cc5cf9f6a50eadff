import { lazy } from 'react';
import { NAMES } from '#business';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

const SettingsScreen = lazy(() => import('#features/members/account/settings/settings-screen.tsx'));

const ALL: Screen[] = [
  {
    path: paths.dashboard,
    title: 'Dashboard',
    Component: lazy(() => import('#features/consoles/dashboard/today-screen.tsx')),
  },
  {
    path: paths.progress,
    title: 'Progress',
    Component: lazy(() => import('#features/consoles/dashboard/progress-screen.tsx')),
  },
  {
    path: paths.engagement,
    title: 'Your Engagement',
    Component: lazy(() => import('#features/coaching/engagements/engagement-screen.tsx')),
  },
  {
    path: paths.journal,
    title: 'Journal',
    Component: lazy(() => import('./journal-screen.tsx')),
  },
  {
    path: paths.outcomes,
    title: 'Outcomes',
    Component: lazy(() => import('#features/progress/outcomes/outcomes-screen.tsx')),
  },
  {
    path: paths.review,
    title: 'Weekly Review',
    Component: lazy(() => import('#features/consoles/weekly-review/review-screen.tsx')),
  },
  {
    path: paths.inbox,
    title: 'Inbox',
    Component: lazy(() => import('#features/members/inbox/inbox-screen.tsx')),
  },
  {
    path: paths.practice,
    title: 'Daily Practice',
    Component: lazy(() => import('./practice-screen.tsx')),
  },
  {
    path: paths.kokoro,
    title: NAMES.kokoro,
    Component: lazy(() => import('#features/progress/balance/balance-screen.tsx')),
  },
  {
    path: paths.courses,
    title: 'Courses',
    Component: lazy(() => import('#features/programme/courses/courses-screen.tsx')),
    hasChildren: true,
  },
  {
    path: paths.performance,
    title: 'Performance',
    Component: lazy(() => import('#features/progress/performance/performance-screen.tsx')),
  },
  {
    path: paths.devices,
    title: 'Devices',
    Component: lazy(() => import('#features/recovery/wearables/devices-screen.tsx')),
  },
  {
    path: paths.sessions,
    title: 'Your Coach',
    Component: lazy(() => import('#features/coaching/coaching/coach-screen.tsx')),
  },
  {
    path: paths.events,
    title: 'Events',
    Component: lazy(() => import('#features/programme/events/events-screen.tsx')),
  },
  {
    path: paths.mastermind,
    title: 'Mastermind Groups',
    Component: lazy(() => import('#features/programme/mastermind/mastermind-screen.tsx')),
  },
  {
    path: paths.community,
    title: 'Community',
    Component: lazy(() => import('#features/programme/community/community-screen.tsx')),
  },
  {
    path: paths.brandScore,
    title: 'Brand Score',
    Component: lazy(() => import('#features/progress/assessments/brand/brand-score-screen.tsx')),
  },
  {
    path: paths.brandStrategy,
    title: 'Brand Strategy',
    Component: lazy(() => import('#features/progress/assessments/brand/brand-strategy-screen.tsx')),
  },
  {
    path: paths.brandAssessment,
    title: 'Brand Assessment',
    Component: lazy(() => import('#features/progress/assessments/brand/brand-assessment-screen.tsx')),
  },
  {
    path: paths.assessments,
    title: 'Assessments',
    Component: lazy(() => import('#features/progress/assessments/assessments-screen.tsx')),
  },
  {
    path: paths.aiCoach,
    title: 'AI Coaching Engine',
    Component: lazy(() => import('#features/ai/ai-coach/ai-coach-screen.tsx')),
  },
  {
    path: paths.voice,
    title: 'Public Voice',
    Component: lazy(() => import('#features/progress/posts/posts-screen.tsx')),
  },
  {
    path: paths.proof,
    title: 'Proof of Progress',
    Component: lazy(() => import('#features/coaching/proof/proof-screen.tsx')),
  },
  {
    path: paths.goals,
    title: 'Your Goals',
    Component: lazy(() => import('#features/sales/onboarding/goals-screen.tsx')),
  },
  {
    path: paths.courseBuilder,
    title: 'Course Builder',
    Component: lazy(() => import('#features/programme/course-builder/course-builder-screen.tsx')),
  },
  {
    path: paths.media,
    title: 'Media & PR',
    Component: lazy(() => import('#features/programme/media/media-screen.tsx')),
  },
  {
    path: paths.settings,
    title: 'Settings',
    Component: SettingsScreen,
    usesGoogle: true,
  },
  { path: paths.profile, title: 'Profile', Component: SettingsScreen, usesGoogle: true },
  {
    path: paths.suspended,
    title: 'Account suspended',
    Component: lazy(() => import('#features/members/account/settings/suspended-screen.tsx')),
    usesGoogle: true,
  },
  {
    path: paths.subscription,
    title: 'Subscription',
    Component: lazy(() => import('#features/members/billing/subscription-screen.tsx')),
  },
  {
    path: paths.partner,
    title: 'Partner',
    Component: lazy(() => import('#features/sales/affiliates/partner-screen.tsx')),
  },
  {
    path: paths.sponsor,
    title: 'Company Seats',
    Component: lazy(() => import('./sponsor-with-agreements.tsx')),
  },
  {
    path: paths.feedback,
    title: 'Feedback',
    Component: lazy(() => import('#features/consoles/feedback/feedback-screen.tsx')),
  },
  {
    path: paths.health,
    title: 'System Health',
    Component: lazy(() => import('#features/consoles/system-status/health-screen.tsx')),
  },
];

export const MEMBER_SCREENS = ALL.filter(({ path }) => isOffered(path));
