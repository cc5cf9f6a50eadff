import * as z from 'zod';
import { compare, comparedSchema } from '#domain/coaching/three-sixty/compare.ts';
import { questionnaireSchema } from '#domain/coaching/three-sixty/questionnaire.ts';
import { isEnough } from '#domain/coaching/three-sixty/report.ts';
import { ratingsSchema } from '#domain/coaching/three-sixty/sheet.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, recordId } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { ratersOf, relationSchema, rounds, type Round } from './collections.ts';
import { editionOf, requireRound } from './rate-self.ts';
import { whyTooSoon } from './too-soon.ts';

const MOST_EARLIER = 20;

const roundView = z.object({
  title: z.string(),
  scale: z.array(z.string()),
  asked: z.int(),
  /** How many, and never who. */
  answered: z.int(),
  closesAt: z.date().nullable(),
  report: comparedSchema.nullable(),
  /** When the round that it is compared with closed. */
  firstClosedAt: z.date().nullable(),
  tooSoon: z.string().optional().describe('Why colleagues cannot be asked yet.'),
});

async function view(
  dependencies: Dependencies,
  member: Member,
  round: Round,
  isShown: (round: Round) => boolean,
): Promise<z.input<typeof roundView>> {
  const { questionnaire, asked, answered, closesAt, report } = round;
  const earlier = report
    ? (await rounds.in(dependencies.db, member.id).where('closesAt', '<', closesAt).limit(MOST_EARLIER).get())
        .docs
    : [];
  const first = earlier
    .map((one) => one.data())
    .filter((one) => one.questionnaire.id === questionnaire.id && isShown(one))
    .find((one) => one.report?.themes.some(({ others }) => others !== null));
  return {
    ...{ title: questionnaire.title, scale: questionnaire.scale, asked, answered, closesAt },
    report: report && compare(report, first?.report ?? undefined),
    tooSoon: closesAt ? undefined : await whyTooSoon(dependencies, member),
    firstClosedAt: first?.closesAt ?? null,
  };
}

export const readOwnRound = defineRoute({
  endpoint: 'GET /api/three-sixty/{id}',
  summary: 'A round of the member’s 360 feedback, with its report once it has closed',
  access: 'member',
  params: idParams,
  reply: roundView.extend({
    themes: questionnaireSchema.shape.themes,
    edition: z.string(),
    self: ratingsSchema,
    canClose: z.boolean(),
    raters: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        email: z.string(),
        relation: relationSchema,
        isUnreachable: z.boolean(),
      }),
    ),
  }),
  async handle(dependencies, { caller, params: { id } }) {
    const round = await requireRound(dependencies, caller.id, id);
    const { docs } = await ratersOf(dependencies.db, caller.id, id).get();
    return {
      ...(await view(dependencies, caller, round, () => true)),
      themes: round.questionnaire.themes,
      edition: editionOf(round),
      self: round.self,
      canClose: isEnough(round.sheets),
      raters: docs
        .map((one) => ({ ...one.data(), id: one.id }))
        .filter(({ isRemoved }) => !isRemoved)
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  },
});

export const readClientRound = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/three-sixty/{roundId}',
  summary: 'How far a client’s round has come, and its report as they see it',
  access: 'coach',
  params: idParams.extend({ roundId: recordId }),
  reply: roundView,
  async handle(dependencies, { caller, params }) {
    const client = await requireClient(dependencies, caller, params.id);
    const round = await requireRound(dependencies, client.id, params.roundId);
    const isShown = ({ begunAt }: Round): boolean => reachesCoach(client, begunAt);
    if (!isShown(round))
      throw new ApiError(
        'not_found',
        'This round began with an earlier coach. It reaches you only if they say so.',
      );
    return view(dependencies, client, round, isShown);
  },
});
