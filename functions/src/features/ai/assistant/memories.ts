import * as z from 'zod';
import { mentionsHealth } from '#domain/ai/ai-coach/forget-health.ts';
import { applyChanges, changesTo } from '#domain/changes/seen.ts';
import { actionSchema } from '#domain/coaching/coaching/action.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { DATA_KINDS, type DataKind } from '#domain/members/account/privacy/sight.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { readOwnActions } from '#functions/features/coaching/public.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { modelMaySee } from '../ai-coach/build-context.ts';

/** All of them go with each question, so they are few and short. */
const MOST_MEMORIES = 50;
export const memoryText = requiredLine('A memory', 300);

const memorySchema = z.object({
  text: z.string(),
  /** The kinds of data that its conversation had drawn on. It is withheld while any of them is. */
  kinds: z.array(z.enum(DATA_KINDS)),
  at: z.date(),
});

type Memory = z.output<typeof memorySchema> & { id: string };

export const memories = defineCollection('members/*/coachMemories', memorySchema);

export async function readMemories({ db }: Dependencies, memberId: string): Promise<Memory[]> {
  const { docs } = await memories.in(db, memberId).orderBy('at').limit(MOST_MEMORIES).get();
  return docs.map((memory) => ({ ...memory.data(), id: memory.id }));
}

export function remember(
  dependencies: Dependencies,
  memberId: string,
  { id, ...memory }: { id: string; text: string; kinds: DataKind[] },
): Promise<void> {
  const { db, clock } = dependencies;
  return db.runTransaction(async (transaction) => {
    await rereadMember(dependencies, transaction, memberId);
    const { docs } = await transaction.get(memories.in(db, memberId));
    if (docs.some((other) => other.id === id)) return;
    if (docs.length >= MOST_MEMORIES)
      throw new ApiError(
        'conflict',
        `I can keep ${MOST_MEMORIES} memories. Delete one under “What it knows” to make room.`,
      );
    transaction.set(memories.in(db, memberId).doc(id), { ...memory, at: clock.now() });
  });
}

export async function forgetHealthMemories(dependencies: Dependencies, { id }: Member): Promise<void> {
  for (const memory of await readMemories(dependencies, id))
    if (memory.kinds.includes('health') && mentionsHealth(memory.text))
      await memories.in(dependencies.db, id).doc(memory.id).delete();
}

export const listKept = defineRoute({
  endpoint: 'GET /api/assistant/kept',
  summary: 'What the member has kept from their conversations: memories, and actions of their own',
  access: 'member',
  reply: z.object({
    memories: z.array(z.object({ id: z.string(), text: z.string(), at: z.date(), isWithheld: z.boolean() })),
    actions: z.array(actionSchema),
  }),
  async handle(dependencies, { caller }) {
    const [kept, actions] = await Promise.all([
      readMemories(dependencies, caller.id),
      readOwnActions(dependencies, caller.id),
    ]);
    return {
      memories: kept
        .reverse()
        .map((memory) => ({ ...memory, isWithheld: !modelMaySee(caller, memory.kinds) })),
      actions: actions.reverse(),
    };
  },
});

export const editMemory = defineRoute({
  endpoint: 'PATCH /api/assistant/memories/{id}',
  summary: 'Reword a memory',
  access: 'member',
  params: idParams,
  body: changesTo({ text: memoryText }),
  reply: done,
  async handle({ db }, { caller, params, body }) {
    const reference = memories.in(db, caller.id).doc(params.id);
    await db.runTransaction(async (transaction) => {
      const memory = requireFound((await transaction.get(reference)).data(), 'memory');
      transaction.update(reference, applyChanges(z.object({ text: memoryText }), memory, body));
    });
    return {};
  },
});

export const deleteMemory = defineRoute({
  endpoint: 'DELETE /api/assistant/memories/{id}',
  summary: 'Delete a memory',
  access: 'member',
  params: idParams,
  reply: done,
  async handle({ db }, { caller, params }) {
    await memories.in(db, caller.id).doc(params.id).delete();
    return {};
  },
});
