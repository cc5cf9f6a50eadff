/** A problem that the person at the terminal can fix. It is printed as one sentence, with no stack trace. */
export class SetupError extends Error {}
