/** The only source of the time, so that tests and the local stack can move it. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

/** Real time in whole seconds, as a token's `auth_time` is. */
export function wholeSecondsNow(): Date {
  return new Date(Math.floor(systemClock.now().getTime() / 1000) * 1000);
}
