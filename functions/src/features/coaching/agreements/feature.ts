import { linesOf } from '#domain/coaching/agreements/template.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { listOwnAgreements, readOwnAgreement, readOwnAgreementPdf, signOwnAgreement } from './as-client.ts';
import {
  listClientAgreements,
  readClientAgreement,
  readClientAgreementPdf,
  signClientAgreement,
} from './as-coach.ts';
import {
  listSponsoredAgreements,
  readSponsoredAgreement,
  readSponsoredAgreementPdf,
  signSponsoredAgreement,
} from './as-sponsor.ts';
import { agreements, agreementsOf } from './collections.ts';
import { signBeforeBooking } from './required.ts';
import { passToNewCoach } from './waiting.ts';

export const agreement = {
  routes: [
    listOwnAgreements,
    readOwnAgreement,
    readOwnAgreementPdf,
    signOwnAgreement,
    listClientAgreements,
    readClientAgreement,
    readClientAgreementPdf,
    signClientAgreement,
    listSponsoredAgreements,
    readSponsoredAgreement,
    readSponsoredAgreementPdf,
    signSponsoredAgreement,
  ],
  collections: [agreements],
  personalData: [
    personal(agreements, {
      find: (db, { id }) => [agreementsOf(db, id), agreements.in(db).where('sponsorId', '==', id)],
      show: ({ title, clauses, fingerprint, signatures }) => ({
        title,
        text: linesOf(clauses),
        fingerprint,
        signatures: signatures.map(({ party, name, at }) => ({ party, name, at })),
      }),
      // A sponsor signed for a company, on somebody else's agreement, so their leaving takes nothing from it.
      erase(_, transaction, snapshot, { id }) {
        if (snapshot.data().memberId === id) transaction.delete(snapshot.ref);
      },
    }),
  ],
  onMember: { coachChanged: passToNewCoach },
  checkBooking: signBeforeBooking,
} satisfies Feature;
