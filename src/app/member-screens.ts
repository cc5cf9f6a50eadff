import {
  Activity,
  Award,
  BookOpen,
  CalendarDays,
  CircleCheckBig,
  ClipboardList,
  Compass,
  CreditCard,
  Gauge,
  Megaphone,
  MessagesSquare,
  MessageSquareText,
  Mic,
  NotebookPen,
  PencilRuler,
  Route,
  Settings,
  Sun,
  Target,
  UserRound,
  UsersRound,
  Watch,
} from 'lucide-react';
import { lazy } from 'react';
import { NAMES } from '#business';
import { spell } from '#domain/place/spelling.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

const SettingsScreen = lazy(() => import('#features/members/account/settings/settings-screen.tsx'));

const ALL: Screen[] = [
  {
    path: paths.dashboard,
    title: 'Dashboard',
    Component: lazy(() => import('#features/consoles/dashboard/dashboard-screen.tsx')),
    nav: { group: 'Every day', label: 'Today', Icon: Sun, onPhoneBar: true },
  },
  {
    path: paths.practice,
    title: 'Daily Practice',
    Component: lazy(() => import('./practice-with-cards.tsx')),
    nav: { group: 'Every day', label: 'Practice', Icon: CircleCheckBig, onPhoneBar: true },
  },
  {
    path: paths.kokoro,
    title: NAMES.kokoro,
    Component: lazy(() => import('#features/progress/balance/balance-screen.tsx')),
    nav: { group: 'Every day', label: NAMES.kokoro, Icon: NotebookPen, onPhoneBar: true },
  },
  {
    path: paths.courses,
    title: 'Courses',
    Component: lazy(() => import('#features/programme/courses/courses-screen.tsx')),
    hasChildren: true,
    nav: { group: spell`Programme`, label: 'Courses', Icon: BookOpen },
  },
  {
    path: paths.performance,
    title: 'Performance',
    Component: lazy(() => import('#features/progress/performance/performance-screen.tsx')),
    nav: { group: 'Progress', label: 'Performance', Icon: Activity },
  },
  {
    path: paths.devices,
    title: 'Devices',
    Component: lazy(() => import('#features/recovery/wearables/devices-screen.tsx')),
    nav: { group: 'Progress', label: 'Devices', Icon: Watch },
  },
  {
    path: paths.sessions,
    title: 'Your Coach',
    Component: lazy(() => import('#features/coaching/coaching/coach-screen.tsx')),
    nav: { group: spell`Programme`, label: 'Your coach', Icon: UserRound },
  },
  {
    path: paths.events,
    title: 'Events',
    Component: lazy(() => import('#features/programme/events/events-screen.tsx')),
    nav: { group: spell`Programme`, label: 'Events', Icon: CalendarDays },
  },
  {
    path: paths.mastermind,
    title: 'Mastermind Groups',
    Component: lazy(() => import('#features/programme/mastermind/mastermind-screen.tsx')),
    nav: { group: spell`Programme`, label: 'Mastermind', Icon: UsersRound },
  },
  {
    path: paths.community,
    title: 'Community',
    Component: lazy(() => import('#features/programme/community/community-screen.tsx')),
    nav: { group: spell`Programme`, label: 'Community', Icon: MessagesSquare },
  },
  {
    path: paths.brandScore,
    title: 'Brand Score',
    Component: lazy(() => import('#features/progress/assessments/brand/brand-score-screen.tsx')),
    nav: { group: 'Progress', label: 'Brand score', Icon: Gauge },
  },
  {
    path: paths.brandStrategy,
    title: 'Brand Strategy',
    Component: lazy(() => import('#features/progress/assessments/brand/brand-strategy-screen.tsx')),
    nav: { group: 'Progress', label: 'Brand strategy', Icon: Compass },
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
    nav: { group: 'Progress', label: 'Assessments', Icon: ClipboardList },
  },
  {
    path: paths.aiCoach,
    title: 'AI Coaching Engine',
    Component: lazy(() => import('#features/ai/ai-coach/ai-coach-screen.tsx')),
    nav: { group: 'Every day', label: 'AI coach', Icon: Route },
  },
  {
    path: paths.voice,
    title: 'Public Voice',
    Component: lazy(() => import('#features/progress/posts/posts-screen.tsx')),
    nav: { group: 'Progress', label: 'Public voice', Icon: Megaphone },
  },
  {
    path: paths.proof,
    title: 'Proof of Progress',
    Component: lazy(() => import('#features/coaching/proof/proof-screen.tsx')),
    nav: { group: 'Progress', label: 'Proof', Icon: Award },
  },
  {
    path: paths.goals,
    title: 'Your Goals',
    Component: lazy(() => import('#features/sales/onboarding/goals-screen.tsx')),
    nav: { group: 'Every day', label: 'Goals', Icon: Target },
  },
  {
    path: paths.courseBuilder,
    title: 'Course Builder',
    Component: lazy(() => import('#features/programme/course-builder/course-builder-screen.tsx')),
    nav: { group: 'Studio', label: 'Course builder', Icon: PencilRuler },
  },
  {
    path: paths.media,
    title: 'Media & PR',
    Component: lazy(() => import('#features/programme/media/media-screen.tsx')),
    nav: { group: 'Studio', label: 'Media & PR', Icon: Mic },
  },
  {
    path: paths.settings,
    title: 'Settings',
    Component: SettingsScreen,
    usesGoogle: true,
    nav: { group: 'Account', label: 'Settings', Icon: Settings },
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
    nav: { group: 'Account', label: 'Subscription', Icon: CreditCard },
  },
  {
    path: paths.feedback,
    title: 'Feedback',
    Component: lazy(() => import('#features/consoles/feedback/feedback-screen.tsx')),
    nav: { group: 'Account', label: 'Feedback', Icon: MessageSquareText },
  },
  {
    path: paths.health,
    title: 'System Health',
    Component: lazy(() => import('#features/consoles/system-status/health-screen.tsx')),
  },
];

export const MEMBER_SCREENS = ALL.filter(({ path }) => isOffered(path));
