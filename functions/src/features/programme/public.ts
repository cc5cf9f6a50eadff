export { exerciseAnswers, readStandings } from './courses/collections.ts';
export { courseProgressView, readCourseProgress, readLessonTimes } from './courses/read-progress.ts';
