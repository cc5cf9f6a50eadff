import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { explainProblem } from '#platform/model/explain-problem.ts';
import { readModelProblem } from '#platform/model/model-status.ts';
import { readMonthOfUse, whoIsCapped, type Counts } from '#platform/model/monthly-use.ts';
import { PROBLEMS } from '#providers/model/model.ts';

const count = z.int();
const useSchema = z.object({
  members: count,
  visitors: count,
  tests: count,
  tokensIn: count,
  tokensOut: count,
  failures: z.array(z.object({ cause: z.enum(PROBLEMS), count })),
});

function describeUse(counts: Counts): z.output<typeof useSchema> {
  const { members = 0, visitors = 0, tests = 0, input: tokensIn = 0, output: tokensOut = 0 } = counts;
  const failures = PROBLEMS.map((cause) => ({ cause, count: counts[cause] ?? 0 }))
    .filter((failure) => failure.count > 0)
    .sort((a, b) => b.count - a.count);
  return { members, visitors, tests, tokensIn, tokensOut, failures };
}

export const readModelUse = defineRoute({
  endpoint: 'GET /api/admin/model',
  summary: 'The AI model’s calls, tokens and failures this month (UTC), against its limit',
  access: 'admin',
  reply: z.object({
    model: z.object({ provider: z.string(), name: z.string() }).nullable(),
    /** Why the latest call failed, if it did. */
    problem: z.string().nullable(),
    limit: z.object({ tokens: count, visitorPercent: count }),
    capped: z.enum(['everyone', 'visitors']).nullable(),
    month: useSchema.extend({ visitorTokens: count }),
    days: z.array(useSchema.extend({ date: z.iso.date() })),
    advice: z.record(z.string(), z.string()),
  }),
  async handle(dependencies) {
    const [{ total, days }, problem] = await Promise.all([
      readMonthOfUse(dependencies),
      readModelProblem(dependencies),
    ]);
    const month = describeUse(total);
    return {
      model: dependencies.model,
      problem,
      limit: dependencies.catalogue.aiCoach.monthlyLimit,
      capped: whoIsCapped(dependencies, total),
      month: { ...month, visitorTokens: total.visitorTokens ?? 0 },
      days: Object.entries(days)
        .map(([date, counts]) => ({ date, ...describeUse(counts) }))
        .sort((a, b) => b.date.localeCompare(a.date)),
      advice: Object.fromEntries(
        month.failures.map(({ cause }) => [cause, explainProblem(dependencies, cause)]),
      ),
    };
  },
});
