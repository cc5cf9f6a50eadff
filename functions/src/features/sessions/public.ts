export { cancelSession } from './cancel.ts';
export { coachOf } from './coach.ts';
export { readDiaryOf, readSessions, sessionView } from './read-sessions.ts';
