export { changeDays } from './change-days.ts';
export { forgetDeviceData } from './forget.ts';
export { readDaysSince, readInsights, readRecentDays, readRecoverySummary } from './read-days.ts';
