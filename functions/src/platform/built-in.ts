import { auditLog } from './audit.ts';
import { errorReports } from './error-reports.ts';
import type { Feature } from './feature.ts';
import { jobs } from './jobs/job.ts';
import { mailLog, sendLetter } from './mail/send-letter.ts';
import { departures, members, staff } from './people.ts';
import { exempt, personal } from './personal-data/declare.ts';
import { recipientClaims } from './rate-limits/by-recipient.ts';
import { formats } from './store/migrate.ts';
import { totals } from './store/totals.ts';

/** The platform's own jobs and collections. */
export const builtIn = {
  routes: [],
  jobs: [sendLetter],
  collections: [
    auditLog,
    departures,
    errorReports,
    formats,
    jobs,
    mailLog,
    members,
    recipientClaims,
    staff,
    totals,
  ],
  personalData: [
    personal(members, { find: (db, { id }) => members.in(db).doc(id) }),
    personal(mailLog, {
      find: (db, { verifiedEmail }) => (verifiedEmail ? mailLog.in(db).where('to', '==', verifiedEmail) : []),
    }),
    exempt(auditLog, 'It holds ids and choices only, and is the record that an account was deleted.'),
    exempt(departures, 'It holds only the id of an account that has been deleted.'),
    exempt(errorReports, 'A report names nobody, and expires after 90 days.'),
    exempt(formats, 'It holds version numbers.'),
    exempt(jobs, 'A job’s payload is emptied once it has run, and a failed job expires.'),
    exempt(recipientClaims, 'A claim is a hash that expires with its window.'),
    exempt(staff, 'Staff are not members.'),
    exempt(totals, 'It holds counts.'),
  ],
} satisfies Feature;
