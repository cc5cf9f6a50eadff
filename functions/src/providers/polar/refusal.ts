type Reason =
  /** The token has expired, or the member has disconnected at Polar. */
  | 'unauthorised'
  /** The member has terms or consents to accept at Polar. */
  | 'consent-needed'
  | 'rate-limited'
  | 'unavailable';

/** Polar said no, or nothing that could be read. It carries nothing from the request, so it is safe to log. */
export class PolarRefusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(`Polar: ${reason}`);
    this.reason = reason;
  }
}

export function refusedAs(error: unknown, reason: Reason): boolean {
  return error instanceof PolarRefusal && error.reason === reason;
}

/** Use as `.catch(ifUnavailable)`, where one failed call should not cost the others. */
export function ifUnavailable(error: unknown): undefined {
  if (refusedAs(error, 'unavailable')) return undefined;
  throw error;
}
