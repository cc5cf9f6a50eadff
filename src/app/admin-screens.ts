import {
  ArrowDownUp,
  Award,
  CalendarDays,
  ChartColumn,
  Clock,
  CreditCard,
  Inbox,
  KeyRound,
  LampDesk,
  LayoutDashboard,
  MessageCircle,
  MessageSquareText,
  Mic,
  ScrollText,
  Send,
  Settings,
  ShieldCheck,
  TriangleAlert,
  Users,
} from 'lucide-react';
import { lazy } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { isOffered, offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

const HAS_PROGRAMME = offers('events') || offers('mastermind') || offers('community');

const ALL: Screen[] = [
  {
    path: paths.admin,
    title: 'Overview',
    Component: lazy(() => import('#features/consoles/overview/overview-screen.tsx')),
    nav: { group: 'Business', label: 'Overview', Icon: LayoutDashboard, onPhoneBar: true },
  },
  {
    path: paths.adminUsers,
    title: 'Users',
    Component: lazy(() => import('#features/consoles/users/users-screen.tsx')),
    nav: { group: 'Business', label: 'Users', Icon: Users, onPhoneBar: true },
  },
  {
    path: paths.adminLeads,
    title: 'Leads',
    Component: lazy(() => import('#features/sales/leads/leads-screen.tsx')),
    nav: { group: 'Business', label: 'Leads', Icon: Inbox, onPhoneBar: true },
  },
  {
    path: paths.adminChats,
    title: 'Sales Chat',
    Component: lazy(() => import('#features/sales/sales-chat/inbox-screen.tsx')),
    nav: { group: 'Business', label: 'Sales chat', Icon: MessageCircle },
  },
  {
    path: paths.adminFeedback,
    title: 'Feedback',
    Component: lazy(() => import('#features/consoles/feedback/tickets-screen.tsx')),
    nav: { group: 'Business', label: 'Feedback', Icon: MessageSquareText },
  },
  {
    path: paths.adminBroadcasts,
    title: 'Broadcasts',
    Component: lazy(() => import('#features/sales/newsletter/broadcasts/broadcasts-screen.tsx')),
    nav: { group: 'Business', label: 'Broadcasts', Icon: Send },
  },
  {
    path: paths.adminPayments,
    title: 'Payments',
    Component: lazy(() => import('#features/members/billing/payments-screen.tsx')),
    nav: { group: 'Business', label: 'Payments', Icon: CreditCard },
  },
  {
    path: paths.adminAnalytics,
    title: 'Analytics',
    Component: lazy(() => import('#features/sales/analytics/analytics-screen.tsx')),
    nav: { group: 'Business', label: 'Analytics', Icon: ChartColumn },
  },
  {
    path: paths.adminClients,
    title: 'Coach’s Desk',
    Component: lazy(() => import('#features/coaching/coaching/desk/desk-screen.tsx')),
    role: 'coach',
    nav: { group: spell`Programme`, label: 'Coach’s desk', Icon: LampDesk, onPhoneBar: true },
  },
  {
    path: paths.adminProgramme,
    title: HAS_PROGRAMME ? 'Events and Groups' : 'Trial Requests',
    Component: lazy(() => import('#features/programme/programme-screen.tsx')),
    nav: {
      group: spell`Programme`,
      label: HAS_PROGRAMME ? 'Events and groups' : 'Trial requests',
      Icon: CalendarDays,
    },
  },
  {
    path: paths.adminHours,
    title: 'Booking Hours',
    Component: lazy(() => import('#features/calendar/booking/hours-screen.tsx')),
    role: 'coach',
    nav: { group: spell`Programme`, label: 'Booking hours', Icon: Clock },
  },
  {
    path: paths.adminOpportunities,
    title: 'Media Opportunities',
    Component: lazy(() => import('#features/programme/media/opportunities-screen.tsx')),
    nav: { group: spell`Programme`, label: 'Opportunities', Icon: Mic },
  },
  {
    path: paths.adminSettings,
    title: 'Settings',
    Component: lazy(() => import('#features/consoles/system-status/settings-screen.tsx')),
    nav: { group: 'System', label: 'Settings', Icon: Settings },
  },
  {
    path: paths.adminImport,
    title: 'Import and Export',
    Component: lazy(() => import('#features/consoles/users/transfer/transfer-screen.tsx')),
    nav: { group: 'System', label: 'Import and export', Icon: ArrowDownUp },
  },
  {
    path: paths.adminErrors,
    title: 'Errors',
    Component: lazy(() => import('#features/consoles/system-status/errors-screen.tsx')),
    nav: { group: 'System', label: 'Errors', Icon: TriangleAlert },
  },
  {
    path: paths.adminCaseStudies,
    title: 'Case Studies',
    Component: lazy(() => import('#features/coaching/proof/case-studies-screen.tsx')),
    role: 'super_admin',
    nav: { group: 'Business', label: 'Case studies', Icon: Award },
  },
  {
    path: paths.adminStaff,
    title: 'Staff',
    Component: lazy(() => import('#features/members/staff/staff-screen.tsx')),
    role: 'super_admin',
    nav: { group: 'System', label: 'Staff', Icon: ShieldCheck },
  },
  {
    path: paths.adminAudit,
    title: 'Audit Log',
    Component: lazy(() => import('#features/members/staff/audit-screen.tsx')),
    nav: { group: 'System', label: 'Audit log', Icon: ScrollText },
  },
  {
    path: paths.adminPassword,
    title: 'Password',
    Component: lazy(() => import('#features/members/staff/password-screen.tsx')),
    usesGoogle: true,
    role: 'coach',
    nav: { group: 'System', label: 'Password', Icon: KeyRound },
  },
];

export const ADMIN_SCREENS = ALL.filter(({ path }) => isOffered(path));
