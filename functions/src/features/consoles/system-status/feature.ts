import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { countOf } from '#platform/attention.ts';
import { errorReports } from '#platform/error-reports.ts';
import type { Feature } from '#platform/feature.ts';
import { jobs } from '#platform/jobs/job.ts';
import { checkMailDomainRoute } from './check-mail-domain.ts';
import { listSentEmail, sendTestEmail } from './email-log.ts';
import { fileErrorReport, listErrorReports } from './error-reports.ts';
import { listFailedJobs, retryJob } from './failed-jobs.ts';
import { readHealth } from './read-health.ts';
import { readModelUse } from './read-model-use.ts';
import { readSiteSetUp } from './read-set-up.ts';
import { runHealthChecks } from './run-checks.ts';
import { testModel } from './test-model.ts';

export const systemStatus = {
  routes: [
    readHealth,
    fileErrorReport,
    listErrorReports,
    runHealthChecks,
    readSiteSetUp,
    checkMailDomainRoute,
    listFailedJobs,
    retryJob,
    listSentEmail,
    sendTestEmail,
    readModelUse,
    testModel,
  ],
  attention: [
    {
      count: ({ db }) => countOf(jobs.in(db).where('status', '==', 'failed')),
      describe: (count) => `${plural(count, 'background job has', 'background jobs have')} failed`,
      href: paths.adminFailedJobs,
    },
    {
      count: ({ db, clock }) => countOf(errorReports.in(db).where('at', '>', after(clock.now(), -DAY))),
      describe: (count) => `${plural(count, 'error was', 'errors were')} reported in the last 24 hours`,
      href: paths.adminErrors,
    },
  ],
} satisfies Feature;
