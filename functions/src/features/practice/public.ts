export { readPracticeRecord, readToday, todayView } from './read-today.ts';
