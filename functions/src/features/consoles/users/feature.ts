import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { members } from '#platform/people.ts';
import { addUser } from './add-member.ts';
import { changeStaff, releaseClientsJob } from './change-staff.ts';
import { editUser } from './edit-user.ts';
import { extendTrial } from './extend-trial.ts';
import { endGrant, grantPlanRoute } from './grant-plan.ts';
import { listSubscriptions } from './list-subscriptions.ts';
import { listUsers } from './list-users.ts';
import { readUser } from './read-user.ts';
import { resendInvitation } from './resend-invitation.ts';
import { exportPeople } from './transfer/export-people.ts';
import { importLeads } from './transfer/import-leads.ts';
import { importMembers } from './transfer/import-members.ts';
import { countInvitations, sendInvitations, uninvited } from './transfer/waiting-invitations.ts';

export const users = {
  routes: [
    listUsers,
    listSubscriptions,
    readUser,
    addUser,
    resendInvitation,
    editUser,
    extendTrial,
    grantPlanRoute,
    endGrant,
    changeStaff,
    importLeads,
    importMembers,
    countInvitations,
    sendInvitations,
    exportPeople,
  ],
  jobs: [releaseClientsJob],
  attention: [
    {
      count: ({ db }) => countOf(uninvited(db)),
      describe: (count) => `${plural(count, 'member has', 'members have')} yet to be invited`,
      href: `${paths.adminMoveIn}?tab=stripe`,
    },
    {
      count: ({ db }) => countOf(members.in(db).where('tally.status', '==', 'past_due')),
      describe: (count) => `${plural(count, 'member is', 'members are')} past due`,
      href: `${paths.adminUsers}?status=past_due`,
    },
  ],
} satisfies Feature;
