import {
  Award,
  CalendarDays,
  Clock,
  CreditCard,
  Inbox,
  KeyRound,
  LampDesk,
  LayoutDashboard,
  MessageCircle,
  Mic,
  ScrollText,
  ShieldCheck,
  TriangleAlert,
  Users,
} from 'lucide-react';
import { lazy } from 'react';
import { paths } from '#domain/site/paths.ts';
import type { Screen } from './screen.ts';

export const ADMIN_SCREENS: Screen[] = [
  {
    path: paths.admin,
    title: 'Overview',
    Component: lazy(() => import('#features/overview/overview-screen.tsx')),
    nav: { group: 'Business', label: 'Overview', Icon: LayoutDashboard, onPhoneBar: true },
  },
  {
    path: paths.adminUsers,
    title: 'Users',
    Component: lazy(() => import('#features/users/users-screen.tsx')),
    nav: { group: 'Business', label: 'Users', Icon: Users, onPhoneBar: true },
  },
  {
    path: paths.adminLeads,
    title: 'Leads',
    Component: lazy(() => import('#features/leads/leads-screen.tsx')),
    nav: { group: 'Business', label: 'Leads', Icon: Inbox, onPhoneBar: true },
  },
  {
    path: paths.adminChats,
    title: 'Sales Chat',
    Component: lazy(() => import('#features/chat/inbox-screen.tsx')),
    nav: { group: 'Business', label: 'Sales chat', Icon: MessageCircle },
  },
  {
    path: paths.adminPayments,
    title: 'Payments',
    Component: lazy(() => import('#features/billing/payments-screen.tsx')),
    nav: { group: 'Business', label: 'Payments', Icon: CreditCard },
  },
  {
    path: paths.adminClients,
    title: 'Coach’s Desk',
    Component: lazy(() => import('#features/desk/desk-screen.tsx')),
    role: 'coach',
    nav: { group: 'Programme', label: 'Coach’s desk', Icon: LampDesk, onPhoneBar: true },
  },
  {
    path: paths.adminProgramme,
    title: 'Programme',
    Component: lazy(() => import('#features/programme/programme-screen.tsx')),
    nav: { group: 'Programme', label: 'Events and groups', Icon: CalendarDays },
  },
  {
    path: paths.adminHours,
    title: 'Booking Hours',
    Component: lazy(() => import('#features/hours/hours-screen.tsx')),
    role: 'coach',
    nav: { group: 'Programme', label: 'Booking hours', Icon: Clock },
  },
  {
    path: paths.adminOpportunities,
    title: 'Media Opportunities',
    Component: lazy(() => import('#features/media/opportunities-screen.tsx')),
    nav: { group: 'Programme', label: 'Opportunities', Icon: Mic },
  },
  {
    path: paths.adminErrors,
    title: 'Errors',
    Component: lazy(() => import('#features/health/errors-screen.tsx')),
    nav: { group: 'System', label: 'Errors', Icon: TriangleAlert },
  },
  {
    path: paths.adminCaseStudies,
    title: 'Case Studies',
    Component: lazy(() => import('#features/proof/case-studies-screen.tsx')),
    role: 'super_admin',
    nav: { group: 'Business', label: 'Case studies', Icon: Award },
  },
  {
    path: paths.adminStaff,
    title: 'Staff',
    Component: lazy(() => import('#features/staff/staff-screen.tsx')),
    role: 'super_admin',
    nav: { group: 'System', label: 'Staff', Icon: ShieldCheck },
  },
  {
    path: paths.adminAudit,
    title: 'Audit Log',
    Component: lazy(() => import('#features/staff/audit-screen.tsx')),
    nav: { group: 'System', label: 'Audit log', Icon: ScrollText },
  },
  {
    path: paths.adminPassword,
    title: 'Password',
    Component: lazy(() => import('#features/staff/password-screen.tsx')),
    usesGoogle: true,
    role: 'coach',
    nav: { group: 'System', label: 'Password', Icon: KeyRound },
  },
];
