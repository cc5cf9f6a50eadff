/** Every way in which the API can say no, with its HTTP status. */
export const ERROR_STATUS = {
  unauthenticated: 401,
  plan_required: 402,
  forbidden: 403,
  not_enrolled: 403,
  sign_in_again: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** What a suspended member's requests are refused with. The browser knows it, and opens their one screen. */
export const SUSPENDED = 'This account is suspended. Please contact us.';

export const SESSION_ENDED = 'Your session has ended. Please sign in again.';

/** Messages by the dotted path of the field that they are about, such as `formData.email`. */
export type FieldErrors = Record<string, string>;

/** A refusal whose message is written for the user. The API throws it and the browser's client rethrows it. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly fields: FieldErrors | undefined;
  /** After a stale save: what someone else has put in the fields that it would have replaced. */
  readonly stored: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, message: string, fields?: FieldErrors, stored?: Record<string, unknown>) {
    super(message);
    this.code = code;
    this.fields = fields;
    this.stored = stored;
  }
}

export const RECORDS_UNREACHABLE = 'We cannot reach our records just now. Please try again in a moment.';
