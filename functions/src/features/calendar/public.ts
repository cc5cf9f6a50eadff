export { readAgenda, readUpcoming, upcomingView } from './agenda/agenda.ts';
export { asMeeting, calendarFile, calendarReply } from './agenda/calendar-file.ts';
export { invite, withdraw, type Words } from './agenda/places.ts';
export { tellMembers } from './agenda/tell-members.ts';
export { bookings, type Booking } from './booking/collections.ts';
export { addErasedTime, erasedTimes } from './booking/erased-time.ts';
export { hostIdOf } from './booking/hours.ts';
export { titleOf } from './booking/letters.ts';
export { bookSessionRoute, listSessionSlots, readSlots, slotsQuery, slotsView } from './one-to-ones/book.ts';
export { cancelSession } from './one-to-ones/cancel.ts';
export { releaseHost } from './one-to-ones/follow-changes.ts';
export { diaryRow, readDiaryOf } from './one-to-ones/hosted.ts';
export { bookMemberSession, sessionForm } from './one-to-ones/place-session.ts';
export {
  readClientSessions,
  readSessions,
  readSessionsRoute,
  sessionPage,
  sessionQuery,
  sessionView,
} from './one-to-ones/read-sessions.ts';
export { asToldToCoach, sessionsOf } from './one-to-ones/session.ts';
export { readStanding, standingView } from './one-to-ones/standing.ts';
