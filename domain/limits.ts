/** Sizes that both the forms and the API hold to. Lengths are in characters. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  name: 200,
  email: 254,
  phone: 40,
  message: 5000,
  journalPart: 20_000,
  chatTurn: 4000,
  memberPassword: 6,
  staffPassword: 12,
} as const;
