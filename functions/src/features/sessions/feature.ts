import type { Feature } from '#platform/feature.ts';
import { bookSessionRoute, listSessionSlots } from './book.ts';
import { cancelSessionRoute } from './cancel.ts';
import { readSessionsRoute } from './read-sessions.ts';
import { remindOfSession } from './session.ts';

/** A member's one-to-ones. They are kept with the visitors' bookings, since they share the diaries. */
export const sessions = {
  routes: [readSessionsRoute, listSessionSlots, bookSessionRoute, cancelSessionRoute],
  jobs: [remindOfSession],
  collections: [],
} satisfies Feature;
