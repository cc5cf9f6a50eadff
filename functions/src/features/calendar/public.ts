export { readAgenda, readUpcoming, upcomingView } from './agenda/agenda.ts';
export { asMeeting, calendarFile, calendarReply } from './agenda/calendar-file.ts';
export { invite, withdraw, type Words } from './agenda/places.ts';
export { tellMembers } from './agenda/tell-members.ts';
export { bookSessionRoute, listSessionSlots } from './one-to-ones/book.ts';
export { cancelSession } from './one-to-ones/cancel.ts';
export {
  readClientSessions,
  readDiaryOf,
  readSessions,
  readSessionsRoute,
  sessionPage,
  sessionQuery,
  sessionView,
} from './one-to-ones/read-sessions.ts';
