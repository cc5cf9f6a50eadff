import * as z from 'zod';
import { LIMITS } from '#domain/limits.ts';
import { line } from '#domain/text/fields.ts';

/** A link's tags are not the visitor's doing, so a long one is cut short and not refused. */
function tag(fallback = ''): z.ZodDefault<z.ZodString> {
  return line('Tag', LIMITS.bodyBytes)
    .overwrite((text) => text.slice(0, LIMITS.name) || fallback)
    .default(fallback);
}

/** The source of a visit that had no tags and followed no link. */
export const UNTAGGED = 'website';

/** How a visit began: its `utm_` tags or the site that linked here, and the page that the form was on. */
export const originSchema = z.object({ source: tag(UNTAGGED), medium: tag(), campaign: tag(), page: tag() });

export type Origin = z.output<typeof originSchema>;

/** The medium of a lead that came from a file, and its source too unless the file gave one. */
export const IMPORTED = 'import';

/** A source is whatever a link said, so only one that reads as a name is fit to be counted under. */
export function plainSource(source: string): string | undefined {
  return /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,59}$/u.test(source) ? source.toLowerCase() : undefined;
}
