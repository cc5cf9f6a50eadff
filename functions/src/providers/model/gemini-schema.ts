import type { JSONSchema7 } from 'ai';

/** Gemini either does not know these, or builds them into a grammar and refuses one with "too many states". */
const LIMITS = new Set([
  ...['minLength', 'maxLength', 'pattern', 'format', 'minItems', 'maxItems', 'uniqueItems', 'default'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'propertyNames'],
]);
const HOLD_SCHEMAS = new Set(['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf']);
const NAME_SCHEMAS = new Set(['properties', 'definitions', '$defs']);

function within(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(within);
  return typeof value === 'object' && value ? forGemini(value) : value;
}

/** Zod bounds every integer, and spells a format out as a long pattern. Neither tells a model anything. */
function isNoise({ format }: JSONSchema7, keyword: string, value: unknown): boolean {
  if (keyword === 'pattern') return Boolean(format);
  return typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;
}

/** A schema's shape, with its limits moved into its descriptions. Zod still holds the model's answer to them. */
export function forGemini(schema: JSONSchema7): JSONSchema7 {
  const shape: Record<string, unknown> = {};
  const limits: string[] = [];
  for (const [keyword, value] of Object.entries(schema) as [string, unknown][]) {
    if (LIMITS.has(keyword)) {
      if (!isNoise(schema, keyword, value)) limits.push(`${keyword}: ${JSON.stringify(value)}`);
    } else if (keyword === 'const') shape.enum = [value];
    else if (HOLD_SCHEMAS.has(keyword)) shape[keyword === 'oneOf' ? 'anyOf' : keyword] = within(value);
    else if (NAME_SCHEMAS.has(keyword))
      shape[keyword] = Object.fromEntries(
        Object.entries(value as object).map(([name, part]) => [name, within(part)]),
      );
    else if (keyword !== '$schema') shape[keyword] = value;
  }
  if (limits.length > 0) shape.description = `${schema.description ?? ''} (${limits.join(', ')})`.trim();
  return shape;
}
