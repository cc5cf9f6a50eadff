import {
  Activity,
  BookOpen,
  CalendarDays,
  CircleCheckBig,
  ClipboardList,
  Compass,
  CreditCard,
  Gauge,
  MessagesSquare,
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
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

const SettingsScreen = lazy(() => import('#features/settings/settings-screen.tsx'));

export const MEMBER_SCREENS: Screen[] = [
  {
    path: paths.dashboard,
    title: 'Dashboard',
    Component: lazy(() => import('#features/dashboard/dashboard-screen.tsx')),
    nav: { group: 'Every day', label: 'Today', Icon: Sun, onPhoneBar: true },
  },
  {
    path: paths.practice,
    title: 'Daily Practice',
    Component: lazy(() => import('#features/practice/practice-screen.tsx')),
    nav: { group: 'Every day', label: 'Practice', Icon: CircleCheckBig, onPhoneBar: true },
  },
  {
    path: paths.kokoro,
    title: 'Kokoro',
    Component: lazy(() => import('#features/kokoro/kokoro-screen.tsx')),
    nav: { group: 'Every day', label: 'Kokoro', Icon: NotebookPen, onPhoneBar: true },
  },
  {
    path: paths.courses,
    title: 'Courses',
    Component: lazy(() => import('#features/courses/courses-screen.tsx')),
    hasChildren: true,
    nav: { group: 'Programme', label: 'Courses', Icon: BookOpen },
  },
  {
    path: paths.performance,
    title: 'Performance',
    Component: lazy(() => import('#features/performance/performance-screen.tsx')),
    nav: { group: 'Progress', label: 'Performance', Icon: Activity },
  },
  {
    path: paths.devices,
    title: 'Devices',
    Component: lazy(() => import('#features/polar/devices-screen.tsx')),
    nav: { group: 'Progress', label: 'Devices', Icon: Watch },
  },
  {
    path: paths.sessions,
    title: 'Your Coach',
    Component: lazy(() => import('#features/coaching/coach-screen.tsx')),
    nav: { group: 'Programme', label: 'Your coach', Icon: UserRound },
  },
  {
    path: paths.events,
    title: 'Events',
    Component: lazy(() => import('#features/events/events-screen.tsx')),
    nav: { group: 'Programme', label: 'Events', Icon: CalendarDays },
  },
  {
    path: paths.mastermind,
    title: 'Mastermind Groups',
    Component: lazy(() => import('#features/mastermind/mastermind-screen.tsx')),
    nav: { group: 'Programme', label: 'Mastermind', Icon: UsersRound },
  },
  {
    path: paths.community,
    title: 'Community',
    Component: lazy(() => import('#features/community/community-screen.tsx')),
    nav: { group: 'Programme', label: 'Community', Icon: MessagesSquare },
  },
  {
    path: paths.brandScore,
    title: 'Brand Score',
    Component: lazy(() => import('#features/brand/brand-score-screen.tsx')),
    nav: { group: 'Progress', label: 'Brand score', Icon: Gauge },
  },
  {
    path: paths.brandStrategy,
    title: 'Brand Strategy',
    Component: lazy(() => import('#features/brand/brand-strategy-screen.tsx')),
    nav: { group: 'Progress', label: 'Brand strategy', Icon: Compass },
  },
  {
    path: paths.brandAssessment,
    title: 'Brand Assessment',
    Component: lazy(() => import('#features/brand/brand-assessment-screen.tsx')),
  },
  {
    path: paths.assessments,
    title: 'Assessments',
    Component: lazy(() => import('#features/assessments/assessments-screen.tsx')),
    nav: { group: 'Progress', label: 'Assessments', Icon: ClipboardList },
  },
  {
    path: paths.aiCoach,
    title: 'AI Coaching Engine',
    Component: lazy(() => import('#features/ai-coach/ai-coach-screen.tsx')),
    nav: { group: 'Every day', label: 'AI coach', Icon: Route },
  },
  {
    path: paths.goals,
    title: 'Your Goals',
    Component: lazy(() => import('#features/onboarding/goals-screen.tsx')),
    nav: { group: 'Every day', label: 'Goals', Icon: Target },
  },
  {
    path: paths.courseBuilder,
    title: 'Course Builder',
    Component: lazy(() => import('#features/course-builder/course-builder-screen.tsx')),
    nav: { group: 'Spirit Path', label: 'Course builder', Icon: PencilRuler },
  },
  {
    path: paths.media,
    title: 'Media & PR',
    Component: lazy(() => import('#features/media/media-screen.tsx')),
    nav: { group: 'Spirit Path', label: 'Media & PR', Icon: Mic },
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
    path: paths.subscription,
    title: 'Subscription',
    Component: lazy(() => import('#features/billing/subscription-screen.tsx')),
    nav: { group: 'Account', label: 'Subscription', Icon: CreditCard },
  },
];
