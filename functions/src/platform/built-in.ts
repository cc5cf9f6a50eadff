import { auditLog } from './audit.ts';
import { errorReports } from './error-reports.ts';
import type { Feature } from './feature.ts';
import { readStreamAddress } from './http/own-address.ts';
import { jobs } from './jobs/job.ts';
import { mailLog } from './mail/mail-log.ts';
import { personalMail } from './mail/personal-mail.ts';
import { sendLetter } from './mail/send-letter.ts';
import { modelCalls } from './model/daily-limits.ts';
import { modelStatuses } from './model/model-status.ts';
import { modelUse } from './model/monthly-use.ts';
import { departures, members, staff } from './people.ts';
import { exempt, personal } from './personal-data/declare.ts';
import { followMember } from './personal-data/follow-member.ts';
import { recipientClaims } from './rate-limits/by-recipient.ts';
import { formats } from './store/migrate.ts';
import { totals } from './store/totals.ts';

/** The platform's own routes, jobs and collections. */
export const builtIn = {
  routes: [readStreamAddress],
  jobs: [sendLetter, followMember],
  collections: [
    auditLog,
    departures,
    errorReports,
    formats,
    jobs,
    mailLog,
    members,
    modelCalls,
    modelStatuses,
    modelUse,
    recipientClaims,
    staff,
    totals,
  ],
  personalData: [
    personal(members, { find: (db, { id }) => members.in(db).doc(id) }),
    ...personalMail,
    exempt(auditLog, 'It holds ids and choices only, and is the record that an account was deleted.'),
    exempt(departures, 'It holds only the id of an account that has been deleted.'),
    exempt(errorReports, 'A report names nobody, and expires after 90 days.'),
    exempt(formats, 'It holds version numbers.'),
    exempt(modelCalls, 'It holds a count under a hash, and expires after two days.'),
    exempt(modelStatuses, 'It says only whether the model answered.'),
    exempt(modelUse, 'It holds each day’s totals, and nobody’s own.'),
    exempt(recipientClaims, 'A claim is a hash that expires with its window.'),
    exempt(staff, 'Staff are not members.'),
    exempt(totals, 'It holds counts.'),
  ],
} satisfies Feature;
