export { leadIdOf, recordActivity, type Activity } from './record-activity.ts';
export { isSpam, visitorFields } from './visitor-fields.ts';
