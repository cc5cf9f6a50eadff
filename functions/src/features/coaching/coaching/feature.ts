import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { assignActionRoute, withdrawAction } from './assign-action.ts';
import { approveBriefRoute, withdrawBrief } from './brief/approve-brief.ts';
import { briefs } from './brief/collections.ts';
import { chooseThemeRoute, strikeLine } from './brief/edit-brief.ts';
import { readClientBrief } from './brief/read-as-coach.ts';
import { readBrief } from './brief/read-brief.ts';
import { passOnCallForHelp } from './call-for-help.ts';
import { coachingStates, coachMessages } from './collections.ts';
import {
  bookClientSession,
  listClientSlots,
  readClientCredits,
  readClientStanding,
} from './desk/book-session.ts';
import { cancelClientSession } from './desk/cancel-session.ts';
import { listClients } from './desk/clients.ts';
import { listExerciseAnswers } from './desk/exercise-answers.ts';
import { coachNotes, listNotes, saveNoteRoute } from './desk/notes.ts';
import { listClientSessions, readClient } from './desk/read-client.ts';
import { listSharedWriting } from './desk/shared-writing.ts';
import { markSlippingGoals, whoNeedsMe } from './desk/who-needs-me.ts';
import { closeEarlierHandOvers } from './earlier-hand-overs.ts';
import { answerHandOver } from './hand-over.ts';
import { listDoneActions, readFromCoachRoute, tickActionRoute } from './member-actions.ts';
import { coachMessageRoutes, memberMessageRoutes } from './messages.ts';
import { deleteOwnAction } from './own-actions.ts';
import { tellOfUnread } from './send-message.ts';

/** What passes between a member and their coach. The coach's own view of them is in `desk/`. */
export const coaching = {
  routes: [
    ...memberMessageRoutes,
    ...coachMessageRoutes,
    listDoneActions,
    readFromCoachRoute,
    tickActionRoute,
    deleteOwnAction,
    assignActionRoute,
    withdrawAction,
    answerHandOver,
    readBrief,
    strikeLine,
    chooseThemeRoute,
    approveBriefRoute,
    withdrawBrief,
    readClientBrief,
    whoNeedsMe,
    listClients,
    readClient,
    listClientSessions,
    listSharedWriting,
    listExerciseAnswers,
    listNotes,
    saveNoteRoute,
    cancelClientSession,
    listClientSlots,
    bookClientSession,
    readClientStanding,
    readClientCredits,
  ],
  jobs: [tellOfUnread, closeEarlierHandOvers, markSlippingGoals],
  collections: [coachingStates, coachMessages, briefs, coachNotes],
  onMember: { coachChanged: passOnCallForHelp },
  personalData: [personal(coachNotes, { find: (db, { id }) => coachNotes.in(db, id) })],
} satisfies Feature;
