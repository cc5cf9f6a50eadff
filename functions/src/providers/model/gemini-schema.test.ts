import { expect, test } from 'vitest';
import * as z from 'zod';
import { forGemini } from './gemini-schema.ts';

test('limits move into descriptions at every depth, and a field that is named like one stays', () => {
  const schema = z.object({
    format: z.iso.date().describe('The day'),
    steps: z
      .array(z.discriminatedUnion('kind', [z.object({ kind: z.literal('rest'), days: z.int().min(1) })]))
      .max(3),
  });
  const object = (properties) => ({
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  expect(forGemini(z.toJSONSchema(schema))).toEqual(
    object({
      format: { type: 'string', description: 'The day (format: "date")' },
      steps: {
        type: 'array',
        description: '(maxItems: 3)',
        items: {
          anyOf: [
            object({
              kind: { type: 'string', enum: ['rest'] },
              days: { type: 'integer', description: '(minimum: 1)' },
            }),
          ],
        },
      },
    }),
  );
});
