import { ChartColumn, Inbox, LampDesk, PenLine, Users } from 'lucide-react';
import { holdsRole, type StaffRole } from '#domain/members/staff/roles.ts';
import { paths } from '#domain/site/paths.ts';
import { ADMIN_SCREENS, HAS_PROGRAMME } from './admin-screens.ts';
import { narrow, type Menu } from './navigation/places.ts';

const ALL: Menu = {
  places: [
    {
      label: 'Business',
      Icon: ChartColumn,
      links: [
        ['Overview', paths.admin],
        ['Payments', paths.adminPayments],
        ['The books', paths.adminBooks],
        ['Analytics', paths.adminAnalytics],
      ],
    },
    {
      label: 'Members',
      Icon: Users,
      links: [
        ['Users', paths.adminUsers],
        ['Companies', paths.adminCompanies],
        ['Feedback', paths.adminFeedback],
        ['Import and export', paths.adminImport],
      ],
    },
    {
      label: 'Sales',
      Icon: Inbox,
      links: [
        ['Leads', paths.adminLeads],
        ['Offers', paths.adminOffers],
        ['Sales chat', paths.adminChats],
        ['Broadcasts', paths.adminBroadcasts],
        ['Sequences', paths.adminSequences],
        ['Codes', paths.adminCodes],
        ['Partners', paths.adminPartners],
      ],
    },
    {
      label: 'Coaching',
      Icon: LampDesk,
      links: [
        ['Coach’s desk', paths.adminClients],
        [HAS_PROGRAMME ? 'Events and groups' : 'Trial requests', paths.adminProgramme],
        ['Booking hours', paths.adminHours],
        ['Coaching log', paths.adminLog],
        ['Opportunities', paths.adminOpportunities],
        ['Case studies', paths.adminCaseStudies],
      ],
    },
    {
      label: 'Site',
      Icon: PenLine,
      links: [
        ['Content', paths.adminContent],
        ['Move in', paths.adminMoveIn],
        ['Settings', paths.adminSettings],
        ['Staff', paths.adminStaff],
        ['Audit log', paths.adminAudit],
        ['Errors', paths.adminErrors],
      ],
    },
  ],
  account: [['Password', paths.adminPassword]],
};

export function mayOpen(held: StaffRole | undefined, path: string): boolean {
  const screen = ADMIN_SCREENS.find((candidate) => candidate.path === path);
  return Boolean(held && screen && holdsRole(held, screen.role ?? 'admin'));
}

export function menuFor(role: StaffRole | undefined): Menu {
  return narrow(ALL, (path) => mayOpen(role, path));
}
