import type * as z from 'zod';
import { fillFacts, type Facts } from './facts.ts';
import { ContentError } from './content-error.ts';
import { parseYaml } from './parse-yaml.ts';

/** Splits a Markdown file into its checked fields and its text. */
export function parseMarkdown<Schema extends z.ZodType>(
  file: string,
  text: string,
  schema: Schema,
  facts: Facts,
): { fields: z.output<Schema>; body: string } {
  const [, head, body] = /^(\s*---[ \t]*\n[^]*?\n)---[ \t]*(?:\n|$)([^]*)$/.exec(text) ?? [];
  if (head === undefined || body === undefined) {
    throw new ContentError(`${file}, line 1: start the file with its fields, between two lines of "---".`);
  }
  return {
    fields: parseYaml(file, head, schema, facts),
    // Prose may hold braces of its own, so there an unknown name is left as it is.
    body: fillFacts(body, facts, () => undefined),
  };
}
