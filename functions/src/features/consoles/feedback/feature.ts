import { isOpenTicket } from '#domain/consoles/feedback/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { listFeedback, replyToFeedback, updateFeedback } from './answer-feedback.ts';
import { tickets } from './collections.ts';
import { listOwnFeedback, sendFeedback } from './send-feedback.ts';

export const feedback = {
  routes: [sendFeedback, listOwnFeedback, listFeedback, updateFeedback, replyToFeedback],
  collections: [tickets],
  personalData: [
    personal(tickets, {
      find: (db, { id }) => tickets.in(db).where('memberId', '==', id),
      erase({ db }, transaction, ticket) {
        transaction.delete(ticket.ref);
        if (isOpenTicket(ticket.data().status)) addToTotal(db, transaction, 'openFeedback', -1);
      },
    }),
  ],
  attention: [
    {
      count: ({ db }) => countOf(tickets.in(db).where('status', '==', 'open')),
      describe: (count) =>
        `${plural(count, 'piece of feedback has', 'pieces of feedback have')} had no answer`,
      href: paths.adminFeedback,
    },
  ],
} satisfies Feature;
