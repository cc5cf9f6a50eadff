import { randomInt } from 'node:crypto';
import { FieldValue, type DocumentReference } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Problem, Tokens } from '#providers/model/model.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineCollection } from '../store/collection.ts';

/** One document takes about one write a second. */
const SHARDS = 10;

/** Whom a call is for. Staff make calls only to test the model. */
export type Audience = 'members' | 'visitors' | 'tests';

/** `visitorTokens` are also among `input` and `output`. A `Problem` counts the calls that failed by it. */
type Count = Audience | keyof Tokens | 'visitorTokens' | Problem;
export type Counts = Partial<Record<Count, number>>;

const shardSchema = z.object({ days: z.record(z.string(), z.record(z.string(), z.int())) });

/** One shard of a month's counts, by date (UTC). */
export const modelUse = defineCollection('modelUse', shardSchema);

const todayOf = ({ clock }: Dependencies): string => clock.now().toISOString().slice(0, 10);

function shardOf(dependencies: Dependencies, shard: number): DocumentReference<z.output<typeof shardSchema>> {
  return modelUse.in(dependencies.db).doc(`${todayOf(dependencies).slice(0, 7)}-${shard}`);
}

export async function recordUse(
  dependencies: Dependencies,
  audience: Audience,
  { input, output }: Tokens,
  problem: Problem | null,
): Promise<void> {
  const counts: Counts = {
    [audience]: 1,
    input,
    output,
    ...(audience === 'visitors' && { visitorTokens: input + output }),
    ...(problem && { [problem]: 1 }),
  };
  const more = Object.entries(counts).map(([name, count]) => [name, FieldValue.increment(count)] as const);
  await shardOf(dependencies, randomInt(SHARDS)).set(
    { days: { [todayOf(dependencies)]: Object.fromEntries(more) } },
    { merge: true },
  );
}

export interface MonthOfUse {
  total: Counts;
  days: Record<string, Counts>;
}

export async function readMonthOfUse(dependencies: Dependencies): Promise<MonthOfUse> {
  const shards = await Promise.all(
    Array.from({ length: SHARDS }, (_, shard) => shardOf(dependencies, shard).get()),
  );
  const month: MonthOfUse = { total: {}, days: {} };
  for (const [date, counts] of shards.flatMap((shard) => Object.entries(shard.data()?.days ?? {})))
    for (const [name, count] of Object.entries(counts) as [Count, number][])
      for (const sum of [month.total, (month.days[date] ??= {})]) sum[name] = (sum[name] ?? 0) + count;
  return month;
}

/** Whose calls the monthly cap has stopped. A call counts when it ends, so those under way can pass the cap. */
export function whoIsCapped(
  { catalogue }: Dependencies,
  { input = 0, output = 0, visitorTokens = 0 }: Counts,
): 'everyone' | 'visitors' | null {
  const { tokens, visitorPercent } = catalogue.aiCoach.monthlyLimit;
  if (input + output >= tokens) return 'everyone';
  return visitorTokens >= (tokens * visitorPercent) / 100 ? 'visitors' : null;
}
