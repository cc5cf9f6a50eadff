import * as z from 'zod';

/** One of the keys of a table of labels. */
export function choiceOf<Key extends string>(
  labels: Record<Key, unknown>,
  what: string,
): z.ZodEnum<{ [K in Key]: K }> {
  const keys = Object.keys(labels) as Key[];
  return z.enum(keys, `${what} must be one of ${keys.join(', ')}`);
}
