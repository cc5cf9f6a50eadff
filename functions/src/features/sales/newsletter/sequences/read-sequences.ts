import * as z from 'zod';
import { FOLLOW_UP, sequenceSchema } from '#domain/sales/newsletter/sequence.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { readResults, resultsSchema } from '../results/read-results.ts';
import { readTally } from '../results/tallies.ts';
import { templateOf } from '../writing/template.ts';
import { readSequence, readSequences, readSteps, stepSchema, tallyOfSequence } from './collections.ts';

const sequenceView = sequenceSchema.extend({ id: z.string() });

export const listSequences = defineRoute({
  endpoint: 'GET /api/admin/sequences',
  summary: 'The follow-up, and every other sequence',
  access: 'admin',
  reply: z.object({ sequences: z.array(sequenceView) }),
  handle: async (dependencies) => ({ sequences: await readSequences(dependencies) }),
});

export const readOneSequence = defineRoute({
  endpoint: 'GET /api/admin/sequences/{id}',
  summary: 'One sequence, with its emails and their results',
  access: 'admin',
  params: idParams,
  reply: sequenceView.extend({
    /** False for the follow-up, which is edited as content. */
    isOwn: z.boolean(),
    started: z.int(),
    /** How many were stopped by reaching its goal. */
    reached: z.int(),
    emails: z.array(
      z.object({
        ...stepSchema.shape,
        // The follow-up's are held to no length.
        ...{
          subject: z.string(),
          message: z.string(),
          buttonLabel: z.string(),
          buttonLink: z.string(),
          day: z.int(),
        },
        id: z.string(),
        revision: z.int(),
        /** Why it cannot be sent as it is written. */
        problem: z.string().nullable(),
        results: resultsSchema,
      }),
    ),
  }),
  async handle(dependencies, { params: { id } }) {
    const sequence = requireFound(await readSequence(dependencies, id), 'sequence');
    const { started = 0, reached = 0 } = await readTally(dependencies.db, tallyOfSequence(id));
    const emails = (await readSteps(dependencies, id)).map(async (step) => ({
      ...step,
      problem: await templateOf(dependencies, step).then(
        () => null,
        ({ message }: Error) => message,
      ),
      results: await readResults(dependencies, step.mailing),
    }));
    return { ...sequence, id, isOwn: id !== FOLLOW_UP, started, reached, emails: await Promise.all(emails) };
  },
});
