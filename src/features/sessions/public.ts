export { SessionList, Sessions, useSessions } from './sessions.tsx';
