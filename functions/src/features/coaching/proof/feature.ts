import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { caseStudies, proofLetters, testimonials } from './collections.ts';
import { offerCaseStudyRoute, recallCaseStudy, withdrawCaseStudy } from './consent.ts';
import { listCaseStudies, listTestimonials } from './list-offered.ts';
import { withdrawWords } from './offered.ts';
import { readClosing } from './read-closing.ts';
import { readReportPdf, readReportRoute } from './read-report.ts';
import { sendProofReports } from './send-reports.ts';
import { offerTestimonial, withdrawTestimonial } from './testimonial.ts';

export const proof = {
  routes: [
    readReportRoute,
    readReportPdf,
    offerCaseStudyRoute,
    withdrawCaseStudy,
    listCaseStudies,
    offerTestimonial,
    withdrawTestimonial,
    listTestimonials,
    readClosing,
  ],
  jobs: [sendProofReports],
  collections: [caseStudies, testimonials, proofLetters],
  personalData: [
    personal(caseStudies, {
      find: (db, { id }) => caseStudies.in(db).doc(id),
      async erase(dependencies, transaction, snapshot) {
        await recallCaseStudy(dependencies, transaction, snapshot.id, snapshot.data());
        transaction.delete(snapshot.ref);
      },
    }),
    personal(testimonials, {
      find: (db, { id }) => testimonials.in(db).doc(id),
      erase(dependencies, transaction, snapshot) {
        withdrawWords(
          dependencies,
          transaction,
          { kind: 'testimonial', memberId: snapshot.id },
          snapshot.data().key,
        );
        transaction.delete(snapshot.ref);
      },
    }),
  ],
} satisfies Feature;
