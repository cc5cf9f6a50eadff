import { jobs } from '../jobs/job.ts';
import { personal, type PersonalData } from '../personal-data/declare.ts';
import { mailLog } from './mail-log.ts';

/** Mail to a person or about them, sent or still waiting. */
export const personalMail: PersonalData[] = [
  personal(jobs, {
    find: (db, { id }) => jobs.in(db).where('about', '==', id),
    atAddress: {
      find: (db, email) => jobs.in(db).where('about', '==', email),
      madeAt: ({ createdAt }) => createdAt,
      move(_, transaction, snapshot, { memberId, from, to }) {
        const job = snapshot.data();
        if (job.status === 'done' || job.payload.keepsAddress) return;
        const payload = { ...job.payload, about: memberId, ...(job.payload.to === from && { to }) };
        transaction.set(snapshot.ref, { ...job, about: memberId, payload });
      },
    },
    show: ({ payload: { kind, subject }, createdAt }) => ({ kind, subject, createdAt }),
  }),
  personal(mailLog, {
    find: (db, { id }) => mailLog.in(db).where('about', '==', id),
    atAddress: {
      find: (db, email) => mailLog.in(db).where('about', '==', email),
      madeAt: ({ sentAt }) => sentAt,
      move(_, transaction, snapshot, { memberId }) {
        if (snapshot.data().about !== memberId)
          transaction.set(snapshot.ref, { ...snapshot.data(), about: memberId });
      },
    },
    show: ({ kind, to, subject, fate, outcome, sentAt }) => ({ kind, to, subject, fate, outcome, sentAt }),
  }),
];
