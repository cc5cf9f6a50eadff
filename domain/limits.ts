/** Sizes that both the forms and the API hold to. Lengths are in characters. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  /** A file in `content/`, in bytes. */
  contentBytes: 1_000_000,
  /** A picture as it is chosen, and as it is kept after resizing. */
  chosenPictureBytes: 25 * 2 ** 20,
  pictureBytes: 700_000,
  lessonPictureBytes: 300_000,
  /** The export of an old blog, packed or unpacked. */
  blogExportBytes: 200 * 2 ** 20,
  name: 200,
  email: 254,
  phone: 40,
  message: 5000,
  journalPart: 20_000,
  chatTurn: 4000,
  memberPassword: 6,
  staffPassword: 12,
} as const;
