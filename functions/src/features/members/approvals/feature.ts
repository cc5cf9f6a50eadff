import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { awaitingApproval, decideApproval, listApprovals } from './decide-approval.ts';
import { requestApproval } from './request-approval.ts';

export const approvals = {
  routes: [requestApproval, listApprovals, decideApproval],
  attention: [
    {
      count: ({ db }) => countOf(awaitingApproval(db)),
      describe: (count) => `${plural(count, 'trial member is', 'trial members are')} waiting for approval`,
      href: paths.adminProgrammeTab('trials'),
    },
  ],
} satisfies Feature;
