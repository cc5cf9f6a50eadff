import { lazy } from 'react';
import { isOffered, offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

export const HAS_PROGRAMME = offers('events') || offers('mastermind') || offers('community');

const ALL: Screen[] = [
  {
    path: paths.admin,
    title: 'Overview',
    Component: lazy(() => import('#features/consoles/overview/overview-screen.tsx')),
  },
  {
    path: paths.adminUsers,
    title: 'Users',
    Component: lazy(() => import('#features/consoles/users/users-screen.tsx')),
  },
  {
    path: paths.adminLeads,
    title: 'Leads',
    Component: lazy(() => import('#features/sales/leads/leads-screen.tsx')),
  },
  {
    path: paths.adminChats,
    title: 'Sales Chat',
    Component: lazy(() => import('./chats-with-answers.tsx')),
  },
  {
    path: paths.adminFeedback,
    title: 'Feedback',
    Component: lazy(() => import('#features/consoles/feedback/tickets-screen.tsx')),
  },
  {
    path: paths.adminBroadcasts,
    title: 'Broadcasts',
    Component: lazy(() => import('#features/sales/newsletter/broadcasts/broadcasts-screen.tsx')),
  },
  {
    path: paths.adminSequences,
    title: 'Sequences',
    Component: lazy(() => import('#features/sales/newsletter/sequences/sequences-screen.tsx')),
  },
  {
    path: paths.adminPartners,
    title: 'Partners',
    Component: lazy(() => import('#features/sales/affiliates/partners-screen.tsx')),
  },
  {
    path: paths.adminCodes,
    title: 'Codes',
    Component: lazy(() => import('#features/members/codes/codes-screen.tsx')),
  },
  {
    path: paths.adminPayments,
    title: 'Payments',
    Component: lazy(() => import('#features/members/billing/payments-screen.tsx')),
  },
  {
    path: paths.adminOffers,
    title: 'Offers',
    Component: lazy(() => import('#features/members/offers/offers-screen.tsx')),
  },
  {
    path: paths.adminBooks,
    title: 'The Books',
    Component: lazy(() => import('#features/consoles/books/books-screen.tsx')),
  },
  {
    path: paths.adminCompanies,
    title: 'Companies',
    Component: lazy(() => import('#features/members/organisations/companies-screen.tsx')),
  },
  {
    path: paths.adminAnalytics,
    title: 'Analytics',
    Component: lazy(() => import('#features/sales/analytics/analytics-screen.tsx')),
  },
  {
    path: paths.adminClients,
    title: 'Coach’s Desk',
    Component: lazy(() => import('#features/coaching/coaching/desk/desk-screen.tsx')),
    role: 'coach',
  },
  {
    path: paths.adminProgramme,
    title: HAS_PROGRAMME ? 'Events and Groups' : 'Trial Requests',
    Component: lazy(() => import('#features/programme/programme-screen.tsx')),
  },
  {
    path: paths.adminLog,
    title: 'Coaching Log',
    Component: lazy(() => import('#features/coaching/hours/log-screen.tsx')),
    role: 'coach',
  },
  {
    path: paths.adminHours,
    title: 'Booking Hours',
    Component: lazy(() => import('#features/calendar/booking/hours-screen.tsx')),
    role: 'coach',
  },
  {
    path: paths.adminOpportunities,
    title: 'Media Opportunities',
    Component: lazy(() => import('#features/programme/media/opportunities-screen.tsx')),
  },
  {
    path: paths.adminContent,
    title: 'Content',
    Component: lazy(() => import('./content-with-files.tsx')),
    role: 'editor',
  },
  {
    path: paths.adminMoveIn,
    title: 'Move In',
    Component: lazy(() => import('./move-in.tsx')),
  },
  {
    path: paths.adminSettings,
    title: 'Settings',
    Component: lazy(() => import('#features/consoles/system-status/settings-screen.tsx')),
  },
  {
    path: paths.adminImport,
    title: 'Import and Export',
    Component: lazy(() => import('#features/consoles/users/transfer/transfer-screen.tsx')),
  },
  {
    path: paths.adminErrors,
    title: 'Errors',
    Component: lazy(() => import('#features/consoles/system-status/errors-screen.tsx')),
  },
  {
    path: paths.adminCaseStudies,
    title: 'Case Studies',
    Component: lazy(() => import('#features/coaching/proof/case-studies-screen.tsx')),
    role: 'super_admin',
  },
  {
    path: paths.adminStaff,
    title: 'Staff',
    Component: lazy(() => import('#features/members/staff/staff-screen.tsx')),
    role: 'super_admin',
  },
  {
    path: paths.adminAudit,
    title: 'Audit Log',
    Component: lazy(() => import('#features/members/staff/audit-screen.tsx')),
  },
  {
    path: paths.adminPassword,
    title: 'Password',
    Component: lazy(() => import('#features/members/staff/password-screen.tsx')),
    usesGoogle: true,
    role: 'staff',
  },
];

export const ADMIN_SCREENS = ALL.filter(({ path }) => isOffered(path));
