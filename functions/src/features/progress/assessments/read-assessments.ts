import * as z from 'zod';
import { ASSESSMENT_KINDS } from '#domain/progress/assessments/kinds.ts';
import { fittingAnswers, questionsToAsk } from '#domain/progress/assessments/score.ts';
import { answersFrom } from '#domain/progress/posts/links.ts';
import { offers } from '#domain/site/offered.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readReach } from '../posts/links.ts';
import { assessmentResults, assessmentStates, takenSchema, UNTOUCHED } from './collections.ts';
import { rescored } from './rescore.ts';

const HISTORY_SHOWN = 24;

const OFFERED_KINDS = ASSESSMENT_KINDS.filter((kind) => kind !== 'brand' || offers('brand-score'));

export const kindParams = z.object({ kind: z.enum(OFFERED_KINDS) });

const about = z.object({
  title: z.string(),
  description: z.string(),
  resembles: z.string(),
  duration: z.string(),
});

export const statusView = about.extend({
  kind: z.enum(ASSESSMENT_KINDS),
  answered: z.int(),
  questionCount: z.int(),
  recent: z.array(takenSchema),
});

export async function readStatuses(
  dependencies: Dependencies,
  memberId: string,
): Promise<z.output<typeof statusView>[]> {
  const { db, catalogue } = dependencies;
  const { docs } = await assessmentStates.in(db, memberId).get();
  const statuses = OFFERED_KINDS.map(async (kind) => {
    const definition = catalogue.assessments[kind];
    const { answers, recent } = docs.find(({ id }) => id === kind)?.data() ?? UNTOUCHED;
    const answered = Object.keys(fittingAnswers(definition, answers)).length;
    return {
      ...definition,
      kind,
      answered,
      questionCount: definition.questions.length,
      recent: await Promise.all(recent.map((taken) => rescored(dependencies, memberId, taken))),
    };
  });
  return Promise.all(statuses);
}

/** Every brand score, oldest first. */
export async function readBrandTotals({ db }: Dependencies, memberId: string): Promise<number[]> {
  if (!offers('brand-score')) return [];
  const { docs } = await assessmentResults
    .in(db, memberId)
    .where('kind', '==', 'brand')
    .orderBy('date', 'desc')
    .get();
  return docs
    .map((taken) => taken.data().result)
    .flatMap((result) => (result.kind === 'brand' ? result.total : []))
    .reverse();
}

export const listAssessments = defineRoute({
  endpoint: 'GET /api/assessments',
  summary: 'Each assessment, with how far the member has got',
  access: 'member',
  reply: z.object({ assessments: z.array(statusView) }),
  handle: async (dependencies, { caller }) => ({ assessments: await readStatuses(dependencies, caller.id) }),
});

export const readAssessment = defineRoute({
  endpoint: 'GET /api/assessments/{kind}',
  summary: 'An assessment’s questions, the answers so far, and past results, newest first',
  access: 'member',
  params: kindParams,
  reply: about.extend({
    questions: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        options: z.array(z.object({ key: z.string(), text: z.string() })),
      }),
    ),
    answers: z.record(z.string(), z.string()),
    /** By question, the answer that the member's logged links point to. */
    suggested: z.record(z.string(), z.object({ key: z.string(), because: z.string() })),
    history: z.array(takenSchema),
    official: z.string(),
    locked: z.boolean(),
  }),
  async handle(dependencies, { caller, params: { kind } }) {
    const { db, catalogue } = dependencies;
    const definition = catalogue.assessments[kind];
    const [state, history] = await Promise.all([
      assessmentStates.in(db, caller.id).doc(kind).get(),
      assessmentResults
        .in(db, caller.id)
        .where('kind', '==', kind)
        .orderBy('date', 'desc')
        .limit(HISTORY_SHOWN)
        .get(),
    ]);
    const { answers, official } = state.data() ?? UNTOUCHED;
    return {
      ...definition,
      questions: questionsToAsk(definition),
      answers: fittingAnswers(definition, answers),
      suggested: kind === 'brand' ? answersFrom(await readReach(dependencies, caller)) : {},
      history: await Promise.all(
        history.docs.map((taken) => rescored(dependencies, caller.id, taken.data())),
      ),
      official,
      locked: isLocked(dependencies, caller, 'brandTools'),
    };
  },
});
