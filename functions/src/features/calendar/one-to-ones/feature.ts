import type { Feature } from '#platform/feature.ts';
import { giveCreditsRoute, readUserCredits, takeBackCreditsRoute } from './adjust-credits.ts';
import { bookSessionRoute, listSessionSlots } from './book.ts';
import { cancelSessionRoute } from './cancel.ts';
import { keyEarlierSessions } from './earlier-sessions.ts';
import { cancelIfSuspended, cancelOnLostPools, cancelUnpaid, passToNewCoach } from './follow-changes.ts';
import { cancelHosted, listUnmarked, markAttendance } from './hosted.ts';
import { unknownHosts } from './hosts.ts';
import { listEarlierSessions, readSessionsRoute } from './read-sessions.ts';
import { remindOfSession } from './session.ts';

/** A member's one-to-ones. They are kept with the visitors' bookings, since they share the diaries. */
export const oneToOnes = {
  routes: [
    readSessionsRoute,
    listEarlierSessions,
    listSessionSlots,
    bookSessionRoute,
    cancelSessionRoute,
    listUnmarked,
    markAttendance,
    cancelHosted,
    readUserCredits,
    giveCreditsRoute,
    takeBackCreditsRoute,
  ],
  jobs: [remindOfSession, keyEarlierSessions],
  onMember: {
    coachChanged: passToNewCoach,
    suspensionChanged: cancelIfSuspended,
    membershipChanged: cancelOnLostPools,
  },
  onCreditsWithdrawn: cancelUnpaid,
  attention: [unknownHosts],
} satisfies Feature;
