import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { fullName } from '#domain/sales/leads/lead-fields.ts';
import { paths } from '#domain/site/paths.ts';
import { useStaffSession } from '#features/members/staff/use-staff-session.ts';
import { useRead } from '#lib/api/use-read.ts';
import { mayOpen, menuFor } from '../admin-menu.ts';
import { pathOf } from '../navigation/places.ts';
import { findScreens, Found, usePaused, type Destination, type Find } from './found.tsx';
import type { ResultsProps } from './search.tsx';

const DESTINATIONS: Destination[] = [
  ['Overview', paths.admin, 'home dashboard revenue retention churn trials funnel'],
  ['Users', paths.adminUsers, 'members customers add'],
  ['Subscriptions', `${paths.adminUsers}?tab=subscriptions`],
  ['Payments', paths.adminPayments, 'refund stripe invoices disputes'],
  ['Analytics', paths.adminAnalytics, 'traffic visitors funnel'],
  [spell`Enquiries`, paths.adminInbox, 'inbox contact inquiries messages'],
  ['Bookings', `${paths.adminLeads}?tab=bookings`, 'calls'],
  ['Broadcasts', paths.adminBroadcasts, 'newsletter send email'],
  ['Sequences', paths.adminSequences, 'follow-up automation drip'],
  ['Export', paths.adminExport, 'csv download'],
  ['Coach’s desk', paths.adminClients, 'clients sessions messages'],
  ['Booking hours', paths.adminHours, 'availability calendar days off'],
  ['Trial requests', paths.adminProgrammeTab('trials'), 'approve'],
  ['Articles', paths.adminContent, 'write blog post publish edit content'],
  ['Pages', `${paths.adminContent}?tab=pages`, 'edit menus testimonials help'],
  ['Courses and lessons', `${paths.adminContent}?tab=courses`, 'edit video'],
  ['Plans and prices', `${paths.adminContent}?tab=business`, 'change brand logo terms legal'],
  ['Staff', paths.adminStaff, 'invite team roles coaches'],
  ['Email log', `${paths.adminSettings}?tab=email`, 'sent'],
  ['AI model', paths.adminModel, 'tokens use limit test'],
  ['Failed jobs', paths.adminFailedJobs, 'retry'],
];

const SHOWN = 5;

export default function AdminResults({ typed }: ResultsProps): ReactNode {
  const role = useStaffSession().data?.role;
  const search = usePaused(typed);
  const seesAll = mayOpen(role, paths.adminUsers);
  const asked = { query: { search, limit: SHOWN }, gcTime: 0, retry: false };
  const users = useRead('GET /api/admin/users', { ...asked, enabled: search !== '' && seesAll });
  const leads = useRead('GET /api/admin/leads', { ...asked, enabled: search !== '' && seesAll });
  const clients = useRead('GET /api/admin/clients', { ...asked, enabled: search !== '' && role === 'coach' });
  const queries = [users, leads, clients];

  function people(
    found: Record<'id' | 'name' | 'email', string>[] | undefined,
    hrefOf: (id: string) => string,
  ): Find[] {
    if (search !== typed || !found) return [];
    return found.map(({ id, name, email }) => ({
      title: name || email,
      note: name ? email : '',
      href: hrefOf(id),
    }));
  }

  const open = DESTINATIONS.filter(([, href]) => mayOpen(role, pathOf(href)));
  return (
    <Found
      typed={typed}
      groups={{
        Screens: findScreens(menuFor(role), open, typed),
        Members: people(users.data?.items, paths.adminUser),
        Leads: people(
          leads.data?.items.map(({ details, ...lead }) => ({
            ...lead,
            name: fullName(details),
          })),
          paths.adminLead,
        ),
        'Your clients': people(clients.data?.items, paths.adminClient),
      }}
      isLooking={typed !== '' && (search !== typed || queries.some(({ isFetching }) => isFetching))}
      error={queries.find(({ error }) => error)?.error ?? null}
    />
  );
}
