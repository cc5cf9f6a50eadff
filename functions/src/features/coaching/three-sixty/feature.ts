import type { Feature } from '#platform/feature.ts';
import { exempt, personal, shownAs } from '#platform/personal-data/declare.ts';
import { answerRoute, checkInvitation, decline } from './answer.ts';
import { askColleaguesRoute, removeRater } from './ask.ts';
import { closeRoundRoute, closeWhenDue } from './close.ts';
import { optOuts, raters, rounds } from './collections.ts';
import { writeToRater } from './letters.ts';
import { rateSelfRoute } from './rate-self.ts';
import { readClientRound, readOwnRound } from './read-round.ts';

export const threeSixty = {
  routes: [
    readOwnRound,
    rateSelfRoute,
    askColleaguesRoute,
    removeRater,
    closeRoundRoute,
    readClientRound,
    checkInvitation,
    answerRoute,
    decline,
  ],
  jobs: [writeToRater, closeWhenDue],
  collections: [rounds, raters, optOuts],
  personalData: [
    shownAs(rounds, ({ questionnaire, self, begunAt, asked, answered, closesAt, report }) => ({
      ...{ questionnaire, self, begunAt, asked, answered, closesAt, report },
    })),
    personal(raters, {
      find: (db, { id }) => raters.in(db).where('memberId', '==', id),
      atAddress: {
        find: (db, email) => raters.in(db).where('sendTo', '==', email),
        move(_, transaction, snapshot, { from, to }) {
          if (snapshot.data().sendTo === from) transaction.update(snapshot.ref, { sendTo: to });
        },
      },
      show: ({ name, email, relation }) => ({ name, email, relation }),
    }),
    exempt(
      optOuts,
      'Only a hash of an inbox, which must outlast its owner’s records for their wish to hold.',
    ),
  ],
} satisfies Feature;
