import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { readinessResultSchema, scoreReadiness } from '#domain/sales/leads/readiness.ts';
import { paths } from '#domain/site/paths.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { captureLead, captureSchema } from './capture-lead.ts';
import { enteredOnSite } from './letters.ts';

export const scoreReadinessRoute = defineRoute({
  endpoint: 'POST /api/leads/readiness',
  summary: 'Score the readiness assessment, and email the result',
  access: 'public',
  limit: FORM_LIMIT,
  body: captureSchema.extend({ answers: z.array(z.int().min(0)) }),
  reply: readinessResultSchema,
  async handle(dependencies, { body }) {
    const { readiness, site } = dependencies.catalogue;
    if (!readiness) throw new ApiError('not_found', 'This site has no readiness assessment.');
    const questions = readiness.areas.flatMap((area) => area.questions).length;
    if (
      body.answers.length !== questions ||
      body.answers.some((answer) => answer >= readiness.answers.length)
    )
      throw new ApiError('invalid', `Please choose one answer for each of the ${questions} questions`);

    const result = scoreReadiness(readiness, body.answers);
    const headline = `${result.score} out of 100: ${result.band.name}`;
    const facts = result.areas.map(({ name, score }) => ({ label: name, value: `${score} out of 100` }));
    await captureLead(dependencies, body, {
      kind: 'assessment',
      summary: `Scored ${headline}`,
      facts,
      reply: {
        kind: 'readiness-result',
        subject: 'Your readiness score',
        heading: headline,
        paragraphs: [result.band.text, ...result.areas.map(({ name, advice }) => `${name}. ${advice}`)],
        facts,
        action: { label: 'Talk it through with a coach', url: dependencies.linkTo(paths.book) },
        reason: enteredOnSite(site),
      },
    });
    return result;
  },
});
