/** A device is given today and this many days more, so that it can open on them with no connection. */
export const DAYS_AHEAD = 6;

/** What was done with no connection counts for its own date if it arrives within this many days. */
export const DAYS_LATE = 30;
