import type * as z from 'zod';
import { requiredLine } from '#domain/text/fields.ts';

export const MOST_TAGS = 100;

export const tagName: z.ZodString = requiredLine('A tag', 100);

/** The same for a tag in any case. Upper case on the way joins ß with ss and ς with σ. Accents still tell tags apart. */
export function tagKey(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

export function hasTag(tags: string[], name: string): boolean {
  return tags.some((tag) => tagKey(tag) === tagKey(name));
}

/** A tag that is there already keeps its spelling and its place. */
export function withTags(tags: string[], added: string[]): string[] {
  return added.reduce((all, name) => (hasTag(all, name) ? all : [...all, name]), tags);
}
