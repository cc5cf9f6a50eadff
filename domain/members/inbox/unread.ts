/** Each reply to a member says in this header how many of their notices are unread, so the bell costs no request. */
export const UNREAD_HEADER = 'Member-Unread';
