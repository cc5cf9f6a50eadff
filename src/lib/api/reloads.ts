import type { Endpoint, WriteEndpoint } from './types.ts';

/**
 * A write makes every read stale, and those on screen reload before `api()` resolves. So a new route needs no entry.
 * A write that is listed here reloads only the reads beside it, and the rest when they are next shown.
 */
export const RELOADS_ONLY: Partial<Record<WriteEndpoint, Endpoint[]>> = {
  // These are sent as somebody types, ticks or reads.
  'PUT /api/journal/entries/{date}': ['POST /api/journal/search', 'GET /api/shares/{date}/{item}'],
  'PUT /api/forms/{id}/answers/{questionId}': [],
  'PUT /api/course-drafts/{id}': ['GET /api/course-drafts'],
  'PUT /api/assessments/{kind}/answers': ['GET /api/assessments'],
  'PATCH /api/practice/days/{date}/activities/{id}': [
    'GET /api/today',
    'GET /api/practice/today',
    'GET /api/practice/months/{month}',
  ],
  'PUT /api/admin/content/draft': [],
  'POST /api/admin/content/pictures': [],
  'POST /api/admin/email-pictures': [],
  'POST /api/admin/broadcast-tests': [],
  'POST /api/inbox/seen': [],
  'POST /api/assistant/chats/{id}/messages': [],
  'POST /api/assistant/chats/{id}/stop': [],
  'POST /api/coaching/messages/seen': ['GET /api/coaching'],
  'POST /api/admin/clients/{id}/messages/seen': [],
  // A row that left the desk's list at once would put the next under the same finger.
  'PUT /api/admin/sessions/{id}/attendance': [
    'GET /api/admin/clients/{id}',
    'GET /api/admin/clients/{id}/credits',
  ],
  // These are sent many times over, or in the course of a read.
  'POST /api/admin/exports': [],
  'POST /api/admin/books/export': [],
  'POST /api/admin/imports/leads': [],
  'POST /api/admin/imports/members': ['GET /api/admin/imports/invitations'],
  'POST /api/admin/imports/invitations': ['GET /api/admin/imports/invitations'],
  'POST /api/admin/move-in/plan': [],
  'POST /api/admin/move-in/posts': [],
  'POST /api/account': [],
  'POST /api/billing/refresh': [],
  // After these, what is on screen can no longer be read.
  'DELETE /api/admin/content/draft': [],
  'DELETE /api/forms/{id}': [],
  'DELETE /api/account': [],
  'DELETE /api/account/sessions': [],
  'PUT /api/account/password': [],
  'PUT /api/admin/password': [],
  'DELETE /api/admin/users/{id}': [],
  'DELETE /api/admin/leads/{id}': [],
  'DELETE /api/admin/broadcasts/{id}': [],
  'DELETE /api/admin/sequences/{id}': [],
};
