import { CircleCheckBig, Sun } from 'lucide-react';
import { lazy } from 'react';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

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
];
