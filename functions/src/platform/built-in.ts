import { auditLog } from './audit.ts';
import { errorReports } from './error-reports.ts';
import type { Feature } from './feature.ts';
import { jobs } from './jobs/job.ts';
import { mailLog, sendLetter } from './mail/send-letter.ts';
import { members, staff } from './people.ts';
import { recipientClaims } from './rate-limits/by-recipient.ts';
import { formats } from './store/migrate.ts';
import { totals } from './store/totals.ts';

/** The platform's own jobs and collections. */
export const builtIn = {
  routes: [],
  jobs: [sendLetter],
  collections: [auditLog, errorReports, formats, jobs, mailLog, members, recipientClaims, staff, totals],
} satisfies Feature;
