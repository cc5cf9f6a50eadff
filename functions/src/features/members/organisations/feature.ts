import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { acceptSeat, checkSeat, declineSeat } from './answer-invitation.ts';
import { countAttendance } from './attendance.ts';
import { reassignSeat, removePerson, resendInvitation } from './change-seat.ts';
import { companies, companyOrders, companySeats, sponsors, seatsOf } from './collections.ts';
import { copyOrderJob, followPayments, reconcileOrdersJob, voidTestOrdersJob } from './copy-jobs.ts';
import { addCompany, editCompany } from './edit-company.ts';
import { invitePeople } from './invite.ts';
import { addSponsor, claimSponsorships, removeSponsor } from './name-sponsor.ts';
import { leaveSeat, readOwnCompanies } from './own-seats.ts';
import { listSponsored, readSponsored, refreshSponsored } from './read-as-sponsor.ts';
import { listCompanies, listCompanyPeople, readCompany, refreshCompany } from './read-as-staff.ts';
import {
  readGroupReport,
  readGroupReportPdf,
  readPersonReport,
  readPersonReportPdf,
} from './read-reports.ts';
import { sellSeats } from './sell.ts';
import { declineSuggestion, showGoals } from './show-goals.ts';
import { tendCompanyJob, tendSeatsJob } from './tend-jobs.ts';
import { vacate } from './vacate.ts';
import { voidOrder } from './void-order.ts';

/** It is listed before `credits`, so that an erasure sees what was left on a seat before the member's lots go. */
export const organisations = {
  routes: [
    listCompanies,
    readCompany,
    addCompany,
    editCompany,
    sellSeats,
    voidOrder,
    refreshCompany,
    addSponsor,
    removeSponsor,
    listCompanyPeople,
    readSponsored,
    listSponsored,
    refreshSponsored,
    readPersonReport,
    readPersonReportPdf,
    readGroupReport,
    readGroupReportPdf,
    invitePeople,
    resendInvitation,
    reassignSeat,
    removePerson,
    checkSeat,
    acceptSeat,
    declineSeat,
    readOwnCompanies,
    showGoals,
    declineSuggestion,
    leaveSeat,
  ],
  jobs: [copyOrderJob, reconcileOrdersJob, voidTestOrdersJob, tendCompanyJob, tendSeatsJob],
  collections: [companies, companyOrders, companySeats, sponsors],
  personalData: [
    exempt(companies, 'It holds whom invoices are made out to, which stays for the books.'),
    exempt(companyOrders, 'It holds terms and counts.'),
    personal(companySeats, {
      find: (db, { id }) => seatsOf(db, id),
      atAddress: {
        find: (db, email) => companySeats.in(db).where('email', '==', email).where('memberId', '==', null),
        // The company must not learn a new address, so a seat keeps the one that it was offered at.
        move: () => undefined,
      },
      show: ({ name, email, goals, progress, approvedAt, suggestion, attended, missed, invitedAt }) => ({
        name,
        email,
        goals,
        progress,
        approvedAt,
        suggestion: suggestion && {
          goals: suggestion.goals,
          progress: suggestion.progress,
          at: suggestion.at,
        },
        attended,
        missed,
        invitedAt,
      }),
      async erase(dependencies, transaction, seat) {
        await vacate(dependencies, transaction, { ...seat.data(), id: seat.id }, { actor: 'system' });
      },
    }),
    personal(sponsors, {
      find: (db, { id }) => sponsors.in(db).where('memberId', '==', id),
      atAddress: {
        find: (db, email) => sponsors.in(db).where('email', '==', email).where('memberId', '==', null),
        move(_, transaction, sponsor, { to }) {
          if (sponsor.data().memberId) transaction.update(sponsor.ref, { email: to });
        },
      },
    }),
  ],
  onMember: { emailVerified: claimSponsorships },
  onBooks: followPayments,
  onAttendance: countAttendance,
  attention: [
    {
      count: ({ db }) => countOf(companyOrders.in(db).where('standing', '==', 'overdue')),
      describe: (count) => `${plural(count, 'invoice to a company is', 'invoices to companies are')} overdue`,
      href: paths.adminCompanies,
    },
  ],
} satisfies Feature;
