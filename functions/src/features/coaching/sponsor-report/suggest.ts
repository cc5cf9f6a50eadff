import * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import {
  areSame,
  isOpenToCoach,
  reportWords,
  suggestionSchema,
} from '#domain/members/organisations/report-words.ts';
import { paths } from '#domain/site/paths.ts';
import { companies, companySeats, notify, requireHeld, seatsOf } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams, recordId } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';

export const listClientReports = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/reports',
  summary: 'How the report stands for each company at which a client has a seat',
  access: 'coach',
  params: idParams,
  reply: z.object({
    reports: z.array(
      z.object({
        seatId: z.string(),
        company: z.string(),
        isShown: z.boolean(),
        /** Null unless the client lets the caller read it. */
        shown: suggestionSchema.pick({ goals: true, progress: true }).nullable(),
        /** The caller's own last one. */
        suggestion: suggestionSchema.omit({ coachId: true }).nullable(),
      }),
    ),
  }),
  async handle(dependencies, { caller, params }) {
    const { db } = dependencies;
    const client = await requireClient(dependencies, caller, params.id);
    const reports = (await seatsOf(db, client.id).get()).docs.map(async (snapshot) => {
      const seat = snapshot.data();
      return {
        seatId: snapshot.id,
        company: (await companies.in(db).doc(seat.companyId).get()).data()?.name ?? '',
        isShown: Boolean(seat.goals || seat.progress),
        shown: isOpenToCoach(client, seat) ? seat : null,
        suggestion: seat.suggestion?.coachId === caller.id ? seat.suggestion : null,
      };
    });
    return { reports: await Promise.all(reports) };
  },
});

const suggestionBody = withSeen(reportWords.shape);
const seatParams = idParams.extend({ seatId: recordId });

async function suggestReport(
  dependencies: Dependencies,
  coachId: string,
  { id: memberId, seatId }: z.output<typeof seatParams>,
  sent: z.output<typeof suggestionBody>,
): Promise<Done> {
  const { db, clock } = dependencies;
  const words = { goals: sent.goals, progress: sent.progress };
  const message = 'Write the goals first';
  if (!words.goals) throw new ApiError('invalid', message, { goals: message });
  await db.runTransaction(async (transaction) => {
    const seat = await requireHeld(
      dependencies,
      transaction,
      memberId,
      seatId,
      'They no longer have this seat.',
    );
    const own = seat.suggestion?.coachId === coachId ? seat.suggestion : null;
    if (own && own.state !== 'answered' && areSame(own, words)) return;
    if (own?.state === 'waiting')
      requireSeen(reportWords, { goals: own.goals, progress: own.progress }, sent);
    transaction.set(companySeats.in(db).doc(seatId), {
      ...seat,
      suggestion: { ...words, coachId, at: clock.now(), state: 'waiting' },
    });
    notify(dependencies, transaction, [memberId], {
      key: `report-${seatId}`,
      kind: 'action',
      title: 'Your coach has drafted a report for you to look over',
      href: `${paths.engagement}?report=${seatId}`,
    });
    audit(dependencies, transaction, {
      actor: coachId,
      action: 'client.report-suggested',
      subject: members.in(db).doc(memberId).path,
    });
  });
  return {};
}

export const suggestReportRoute = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/reports/{seatId}',
  summary: 'Suggest words for a client’s report. The company sees nothing until the client approves them',
  access: 'coach',
  params: seatParams,
  body: suggestionBody,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await requireClient(dependencies, caller, params.id);
    return suggestReport(dependencies, caller.id, params, body);
  },
});
