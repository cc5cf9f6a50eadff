export { CalendarFeed } from './agenda/calendar-feed.tsx';
export { JoinMeeting } from './agenda/join-meeting.tsx';
export { People } from './agenda/people.tsx';
export { TimingFields } from './agenda/timing-fields.tsx';
export { ClientCredits, ClientPastSessions, ClientSessions } from './one-to-ones/client-sessions.tsx';
export { Sessions } from './one-to-ones/sessions.tsx';
export { useSessions } from './one-to-ones/use-sessions.ts';
export { HostDiary } from './one-to-ones/host-diary.tsx';
export { UserCredits } from './one-to-ones/user-credits.tsx';
