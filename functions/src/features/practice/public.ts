export { readToday, todayView } from './read-today.ts';
