import type { Feature } from '#platform/feature.ts';
import { courseStandings, exerciseAnswers, recordingPlaces } from './collections.ts';
import { markLessonRoute } from './mark-lesson.ts';
import { readAttachment } from './read-attachment.ts';
import { listCourses, readCourse } from './read-courses.ts';
import { readLesson } from './read-lesson.ts';
import { readUpload } from './read-upload.ts';
import { keepPlace, readRecording } from './recording.ts';
import { saveAnswerRoute } from './save-answer.ts';
import { checkCourse, refundIfOwned } from './sell-course.ts';
import { startUpload } from './start-upload.ts';

export const courses = {
  routes: [
    listCourses,
    readCourse,
    readLesson,
    markLessonRoute,
    saveAnswerRoute,
    readRecording,
    keepPlace,
    readAttachment,
    startUpload,
    readUpload,
  ],
  collections: [courseStandings, exerciseAnswers, recordingPlaces],
  checkSale: checkCourse,
  onPurchase: refundIfOwned,
} satisfies Feature;
