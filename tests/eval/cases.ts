import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';

export const readYaml = (name) => parse(readFileSync(new URL(`${name}.yaml`, import.meta.url), 'utf8'));

const casesSchema = z.array(z.object({ ask: z.string(), answers: z.array(z.string()) }));

/** A label that is no question of today's content would turn a right answer into a wrong one, so it is refused. */
export function readCases(name, labels) {
  if (!existsSync(new URL(`${name}.yaml`, import.meta.url))) return [];
  const cases = casesSchema.parse(readYaml(name));
  const unknown = new Set(cases.flatMap(({ answers }) => answers).filter((label) => !labels.includes(label)));
  if (unknown.size > 0)
    throw new Error(
      `${name}.yaml has labels that "npm run eval -- --labels" does not list: ${[...unknown].join(' | ')}`,
    );
  return cases;
}
